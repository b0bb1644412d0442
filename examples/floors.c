// A 3D level: the player clicks on a balcony, and the agent finds the ramp up to it.
#include <stdio.h>
#include <wend/wend.h>

// With y up: a yard, a ramp along its west side, and a balcony over its north end.
static const wend_vec vertices[] = {
    {0, 0, 0}, {0, 0, 20}, {20, 0, 20}, {20, 0, 0}, // yard
    {0, 3, 5}, {0, 0, 15}, {3, 0, 15},  {3, 3, 5},  // ramp
    {0, 3, 0}, {0, 3, 5},  {20, 3, 5},  {20, 3, 0}, // balcony
};
static const uint32_t indices[] = {0, 1, 2, 0, 2, 3, 4, 5, 6, 4, 6, 7, 8, 9, 10, 8, 10, 11};

int main(void)
{
    wend_world_def world_def = WEND_WORLD_DEFAULTS;
    world_def.up = WEND_UP_Y;
    wend_world *world = wend_world_create(&world_def);
    if (!world)
        return 1;

    wend_mesh_def level = WEND_MESH_DEFAULTS;
    level.vertices = vertices;
    level.vertex_count = sizeof vertices / sizeof *vertices;
    level.indices = indices;
    level.triangle_count = sizeof indices / sizeof *indices / 3;
    wend_ground_add_mesh(world, &level, WEND_GROUND_LAYER);

    // The hero starts right under its target.
    wend_agent_def def = WEND_AGENT_DEFAULTS;
    def.position = (wend_vec){15, 0, 2};
    wend_agent_id hero = wend_agent_add(world, &def);
    wend_agent_go_to(world, hero, (wend_vec){15, 3, 2});

    for (int frame = 0; !wend_world_at_rest(world); frame++) {
        if (wend_world_step(world, 1.0f / 60) != WEND_OK)
            break;
        wend_vec at = wend_agent_position(world, hero), normal = wend_agent_normal(world, hero);
        if (frame % 60 == 0)
            printf("(%4.1f, %3.1f, %4.1f)%s\n", at.x, at.y, at.z,
                   normal.y < 1 ? " on the ramp" : "");
    }

    bool ok =
        wend_agent_state(world, hero) == WEND_ARRIVED && wend_agent_position(world, hero).y > 2;
    wend_world_destroy(world);
    return ok ? 0 : 1;
}
