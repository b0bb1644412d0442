#include "model.h"

#include "world/world.h"

void model_triangle(model *m, wend_vec a, wend_vec b, wend_vec c)
{
    assert_true(m->count < MODEL_TRIANGLES);
    memcpy(m->corners[m->count++], (wend_vec[]){a, b, c}, sizeof m->corners[0]);
}

void model_quad(model *m, wend_vec a, wend_vec b, wend_vec c, wend_vec d)
{
    model_triangle(m, a, b, c);
    model_triangle(m, a, c, d);
}

void model_box(model *m, wend_vec low, wend_vec high, int faces)
{
    static const int quads[6][4] = {{0, 2, 3, 1}, {4, 5, 7, 6}, {0, 4, 6, 2},
                                    {1, 3, 7, 5}, {0, 1, 5, 4}, {2, 6, 7, 3}};
    wend_vec at[8];
    for (int i = 0; i < 8; i++)
        at[i] = VEC(i & 1 ? high.x : low.x, i & 2 ? high.y : low.y, i & 4 ? high.z : low.z);
    for (int i = 0; i < 6; i++) {
        if (faces >> i & 1)
            model_quad(m, at[quads[i][0]], at[quads[i][1]], at[quads[i][2]], at[quads[i][3]]);
    }
}

void model_floor(model *m, int cells, double cell_size, double height)
{
    for (int row = 0; row < cells; row++) {
        for (int column = 0; column < cells; column++)
            model_box(m, VEC(column * cell_size, row * cell_size, height),
                      VEC((column + 1) * cell_size, (row + 1) * cell_size, height), FACE_TOP);
    }
}

void model_flip(model *m, int first)
{
    for (int i = first; i < m->count; i++) {
        wend_vec second = m->corners[i][1];
        m->corners[i][1] = m->corners[i][2];
        m->corners[i][2] = second;
    }
}

static wend_vec point_near(dice *rolls, wend_vec centre, int reach, bool whole)
{
    float at[] = {centre.x, centre.y, centre.z};
    for (int i = 0; i < 3; i++)
        at[i] += (float)(whole ? dice_int(rolls, -reach, reach) : dice_real(rolls, -reach, reach));
    return VEC(at[0], at[1], at[2]);
}

wend_vec model_random_point(dice *rolls, bool whole)
{
    return point_near(rolls, VEC(10, 10, 10), 10, whole);
}

void model_scatter(model *m, dice *rolls, int count)
{
    for (int i = 0; i < count; i++) {
        bool whole = dice_chance(rolls, 0.5);
        int reach = dice_chance(rolls, 0.3) ? 12 : 4, kind = dice_int(rolls, 0, 11);
        wend_vec a = model_random_point(rolls, whole), b = point_near(rolls, a, reach, whole),
                 c = point_near(rolls, a, reach, whole);
        if (kind < 2)
            b.z = c.z = a.z;
        else if (kind < 4)
            b = VEC(a.x, a.y, b.z);
        else if (kind == 4)
            b.z = a.z;
        else if (kind == 5)
            c = whole ? VEC(2 * b.x - a.x, 2 * b.y - a.y, 2 * b.z - a.z) : a;
        if (kind == 6 && i > 0)
            model_triangle(m, m->corners[0][0], m->corners[0][1], m->corners[0][2]);
        else
            model_triangle(m, a, b, c);
    }
}

wend_mesh_def model_def(const model *m, wend_up up)
{
    wend_mesh_def def = WEND_MESH_DEFAULTS;
    def.vertices = m->corners;
    def.vertex_count = 3 * m->count;
    def.triangle_count = m->count;
    if (up == WEND_UP_Y) {
        def.transform[5] = def.transform[10] = 0;
        def.transform[6] = def.transform[9] = 1;
    }
    return def;
}

wend_id model_as_ground(stage *s, const model *m, int layer)
{
    wend_mesh_def def = model_def(m, s->plan.up);
    wend_id id = wend_ground_add_mesh(s->world, &def, layer);
    CHECK(s, id, "%s", wend_world_error(s->world));
    return id;
}

wend_id model_as_obstacle(stage *s, const model *m, int layer)
{
    wend_mesh_def def = model_def(m, s->plan.up);
    wend_id id = wend_obstacle_add_mesh(s->world, &def, layer);
    CHECK(s, id, "%s", wend_world_error(s->world));
    return id;
}

wend_vec model_to_world(const stage *s, wend_vec point)
{
    return s->plan.up == WEND_UP_Y ? VEC(point.x, point.z, point.y) : point;
}

const soup *soup_of(const stage *s, wend_id id)
{
    return s->world->store.objects.items[id_slot_of(id)].shape.soup;
}
