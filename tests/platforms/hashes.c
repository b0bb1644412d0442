// Prints hashes that every platform must agree on: those of hashes.txt. It needs only libwend.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wend/wend.h>

#define AGENTS 150
#define STEPS 240
#define SAMPLES 33

#ifndef THREADS
#define THREADS 1
#endif

static uint32_t seed = 1;

// Sixteenths are exact in every language. C leaves the order of arguments open, so each draw is a
// statement of its own.
static float draw(uint32_t limit)
{
    seed = seed * 1664525u + 1013904223u;
    return (float)((seed >> 8) % (16 * limit)) / 16;
}

static wend_vec draw_spot(void)
{
    float x = draw(64);
    return (wend_vec){x, draw(64), 0};
}

static wend_id add_obstacle(wend_world *world, int number)
{
    wend_vec at = draw_spot();
    float size = 1 + draw(3), angle = draw(3);
    wend_vec2 centre = {at.x, at.y};
    return wend_obstacle_add(world,
                             number % 2 ? wend_circle(centre, size / 2)
                                        : wend_box(centre, (wend_vec2){size, 2}, angle),
                             WEND_OBSTACLE_LAYER);
}

static void require(wend_world *world, bool done)
{
    if (done && wend_world_status(world) == WEND_OK)
        return;
    printf("failed: %s\n", wend_world_error(world));
    exit(1); // NOLINT(concurrency-mt-unsafe)
}

// A crowd of all three movers, while obstacles come, move and go.
static uint64_t run_crowd(wend_world *world)
{
    wend_id moving = 0, passing = 0;
    for (int i = 0; i < 40; i++)
        moving = add_obstacle(world, i);
    wend_agent_id agents[AGENTS];
    for (int i = 0; i < AGENTS; i++) {
        wend_agent_def def = WEND_AGENT_DEFAULTS;
        def.mover = i % 3;
        def.radius = 0.25f * (float)(1 + i % 4);
        def.position = draw_spot();
        agents[i] = wend_agent_add(world, &def);
        wend_agent_go_to(world, agents[i], draw_spot());
    }
    uint64_t hash = 0;
    for (int step = 0; step < STEPS; step++) {
        if (step % 20 == 5)
            passing = add_obstacle(world, step / 20);
        if (step % 40 == 35)
            wend_obstacle_remove(world, passing);
        if (step % 10 == 0)
            wend_set_pose(world, moving, draw_spot(), 0);
        wend_agent_go_to(world, agents[step % AGENTS], draw_spot());
        require(world, wend_world_step(world, 0.03125f) == WEND_OK);
        hash ^= wend_world_hash(world);
    }
    return hash;
}

static uint64_t mix(uint64_t hash, wend_vec point)
{
    uint32_t bits[3];
    memcpy(bits, &point, sizeof bits);
    for (int i = 0; i < 3; i++)
        hash = (hash ^ bits[i]) * 0x100000001B3u;
    return hash;
}

// Paths with the index, rays and sweeps.
static uint64_t run_queries(wend_world *world)
{
    wend_query *query = wend_query_create(world);
    require(world, query && wend_index_build(world, 0, NULL) == WEND_OK);
    wend_path_options walker = WEND_PATH_DEFAULTS;
    wend_cast_options caster = WEND_CAST_DEFAULTS;
    uint64_t hash = 0;
    for (int i = 0; i < 300; i++) {
        wend_vec from = draw_spot(), to = draw_spot();
        from.z = 1.5f;
        walker.radius = caster.radius = 0.5f * (float)(i % 3);
        const wend_path *path = wend_find_path(query, from, to, &walker);
        require(world, path && path->count > 0);
        for (int32_t k = 0; k < path->count; k++)
            hash = mix(hash, path->points[k]);
        wend_hit hit;
        if (wend_cast(query, from, to, &caster, &hit))
            hash = mix(mix(hash, hit.point), hit.normal);
    }
    wend_query_destroy(query);
    return hash;
}

static wend_world *make_world(bool hilly)
{
    static float heights[SAMPLES * SAMPLES];
    wend_world *world = wend_world_create(NULL);
    wend_step_options step = WEND_STEP_DEFAULTS;
    step.threads = THREADS;
    require(world, wend_world_set_step_options(world, &step) == WEND_OK);
    wend_height_field_def hills = WEND_HEIGHT_FIELD_DEFAULTS;
    hills.columns = hills.rows = SAMPLES;
    hills.heights = heights;
    hills.spacing = (wend_vec2){2, 2};
    for (int i = 0; hilly && i < SAMPLES * SAMPLES; i++)
        heights[i] = draw(1) / 2;
    if (hilly)
        wend_ground_add_height_field(world, &hills, WEND_GROUND_LAYER);
    else
        wend_ground_add(world, wend_box((wend_vec2){32, 32}, (wend_vec2){64, 64}, 0),
                        WEND_GROUND_LAYER);
    return world;
}

static void print(const char *place, const char *work, uint64_t hash)
{
    printf("%s %s %08lx%08lx\n", place, work, (unsigned long)(hash >> 32),
           (unsigned long)(uint32_t)hash);
}

int main(void)
{
    for (int hilly = 0; hilly < 2; hilly++) {
        wend_world *world = make_world(hilly);
        print(hilly ? "hilly" : "flat", "crowd", run_crowd(world));
        print(hilly ? "hilly" : "flat", "queries", run_queries(world));
        wend_world_destroy(world);
    }
    return 0;
}
