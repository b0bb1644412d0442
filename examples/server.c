// A server with no window: a thousand agents run errands in a town, at 20 ticks a second.
#include <stdio.h>
#include <wend/wend.h>

#define COUNT 1000
#define TICKS 200

static wend_world *make_town(void)
{
    wend_world *world = wend_world_create(NULL);
    wend_ground_add(world, wend_box((wend_vec2){80, 80}, (wend_vec2){160, 160}, 0),
                    WEND_GROUND_LAYER);
    for (int x = 10; x < 160; x += 20) {
        for (int y = 10; y < 160; y += 20)
            wend_obstacle_add(world,
                              wend_box((wend_vec2){(float)x, (float)y}, (wend_vec2){10, 8}, 0),
                              WEND_OBSTACLE_LAYER);
    }
    return world;
}

static void send_on_errand(wend_world *world, wend_query *query, wend_agent_id agent, uint64_t seed)
{
    wend_path_options walker = WEND_PATH_DEFAULTS;
    walker.radius = 0.5f;
    wend_place place;
    if (wend_random_reachable_point(query, seed, wend_agent_position(world, agent), 30, &walker,
                                    &place))
        wend_agent_go_to(world, agent, place.position);
}

int main(void)
{
    wend_world *world = make_town();
    wend_query *query = wend_query_create(world);
    uint64_t seed = 0;
    for (int i = 0; i < COUNT; i++) {
        wend_place place;
        if (!wend_random_point(query, seed++, NULL, &place))
            return 1;
        wend_agent_def def = WEND_AGENT_DEFAULTS;
        def.position = place.position;
        def.user_data = (uint64_t)i; // your own number for it
        send_on_errand(world, query, wend_agent_add(world, &def), seed++);
    }

    static wend_event events[COUNT];
    static wend_agent_info agents[COUNT];
    int errands = 0;
    for (int tick = 0; tick < TICKS && wend_world_step(world, 0.05f) == WEND_OK; tick++) {
        int32_t count = wend_events_read(world, events, COUNT, sizeof *events);
        for (int32_t i = 0; i < count && i < COUNT; i++) {
            errands += events[i].kind == WEND_EVENT_ARRIVED;
            if (events[i].kind == WEND_EVENT_ARRIVED || events[i].kind == WEND_EVENT_BLOCKED)
                send_on_errand(world, query, events[i].agent, seed++);
        }
        wend_agents_read(world, agents, COUNT, sizeof *agents); // what the clients would be sent
    }
    printf("%d errands were run; the first agent is at (%.1f, %.1f)\n", errands,
           agents[0].position.x, agents[0].position.y);
    wend_query_destroy(query);
    wend_world_destroy(world);
    return errands < COUNT;
}
