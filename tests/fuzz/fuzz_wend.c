// Saved worlds. An input is given the right size and checksum, so that it gets past them. The world
// is then queried, edited, stepped and saved again.
#include <stdlib.h>

#include "base/checksum.h"
#include "base/hash.h"
#include "fuzz.h"
#include "save/envelope.h"

#define MOST_AGENTS 8
#define MOST_NEIGHBOURS 4

// The bytes that one change may touch.
#define WINDOW 16

static void step(wend_world *world, int count)
{
    for (int i = 0; i < count; i++)
        wend_world_step(world, 0.05F);
}

// Ids of the first generation, which is what the samples mostly have.
static wend_id first_id(id_kind kind, uint32_t slot)
{
    return (wend_id)kind << ID_KIND_SHIFT | (wend_id)1 << ID_SLOT_BITS | slot;
}

static void edit(wend_world *world, uint32_t choice)
{
    wend_vec2 middle = {(float)(choice % 19), (float)(choice / 19 % 17)};
    uint32_t slot = choice / 512 % 12;
    wend_obstacle_id added = wend_obstacle_add(world, wend_box(middle, (wend_vec2){3, 2}, 0.3F), 1);
    wend_set_pose(world, first_id(ID_OBSTACLE, slot), wend_world_point(world, middle, 0), 0);
    wend_grid_set_cell(world, first_id(ID_OBSTACLE, slot), 0, 0, true);
    step(world, 2);
    wend_obstacle_remove(world, added);
    wend_obstacle_remove(world, first_id(ID_OBSTACLE, (slot + 1) % 12));
    wend_set_enabled(world, first_id(ID_GROUND, slot % 4), false);
    wend_area_remove(world, first_id(ID_AREA, slot % 3));
    wend_link_remove(world, first_id(ID_LINK, slot % 5));
    if (choice / 8192 % 2)
        wend_ground_add(world, wend_box(middle, (wend_vec2){9, 7}, 0), 0);
}

static void look_round(wend_world *world, const wend_agent_info *agents, int32_t count)
{
    wend_query *query = wend_query_create(world);
    wend_neighbour neighbours[MOST_NEIGHBOURS];
    wend_vec points[MOST_NEIGHBOURS];
    for (int32_t i = 0; i < count; i++) {
        wend_agent_route(world, agents[i].id, points, MOST_NEIGHBOURS, sizeof *points);
        wend_agents_near(query, agents[i].position, 3, WEND_ALL_LAYERS, neighbours, MOST_NEIGHBOURS,
                         sizeof *neighbours);
    }
    wend_query_destroy(query);
}

static void play(wend_world *world, uint32_t choice)
{
    wend_agent_info agents[MOST_AGENTS];
    int32_t count = wend_agents_read(world, agents, MOST_AGENTS, sizeof *agents);
    count = count < MOST_AGENTS ? count : MOST_AGENTS;
    look_round(world, agents, count);
    step(world, 3);
    edit(world, choice);
    if (count > 0) {
        wend_agent_id one = agents[choice % (uint32_t)count].id;
        wend_agent_finish_link(world, one);
        wend_agent_go_to(world, one, agents[0].position);
        wend_agent_remove(world, agents[choice / 7 % (uint32_t)count].id);
    }
    step(world, 2);
}

// Whatever was loaded, and whatever became of it, must be saved without a fault.
static void save_again(wend_world *world)
{
    size_t size = wend_world_save(world, NULL, NULL, 0);
    void *bytes = malloc(size);
    if (!bytes || wend_world_save(world, NULL, bytes, size) != size)
        abort();
    wend_world_load(world, bytes, size);
    free(bytes);
}

static wend_level *load_sealed(const uint8_t *data, size_t size, uint32_t *choice)
{
    uint8_t *sealed = size >= HEADER_SIZE + CHECKSUM_SIZE ? malloc(size) : NULL;
    if (!sealed)
        return NULL;
    memcpy(sealed, data, size);
    write_64(sealed + HEADER_SIZE - 8, size);
    uint64_t sum = wn_checksum(sealed, size - CHECKSUM_SIZE);
    write_64(sealed + size - CHECKSUM_SIZE, sum);
    *choice = (uint32_t)sum;
    wend_level *level = fuzz_load(sealed, size, NULL);
    free(sealed);
    return level;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    uint32_t choice = 0;
    wend_level *level = load_sealed(data, size, &choice);
    if (level) {
        fuzz_cross(level);
        play(wend_level_world(level), choice);
        save_again(wend_level_world(level));
    }
    wend_level_destroy(level);
    return 0;
}

// Replaces an input with a snapshot of its world a little later, which has states that no sample
// has, and derived sections of the present revisions.
static size_t move_on(uint8_t *data, size_t size, size_t most, uint32_t choice)
{
    uint32_t unused;
    wend_level *level = load_sealed(data, size, &unused);
    wend_world *world = wend_level_world(level);
    wend_agent_id group[] = {first_id(ID_AGENT, 0), first_id(ID_AGENT, 1), first_id(ID_AGENT, 2)};
    step(world, (int)(choice % 16));
    if (choice / 32 % 4 == 0)
        wend_index_build(world, 0, NULL);
    if (choice / 16 % 2)
        wend_group_go_to(world, group, 3, sizeof *group, (wend_vec){17, 0, 3}, NULL);
    if (level && wend_world_save(world, NULL, NULL, 0) <= most)
        size = wend_world_save(world, NULL, data, most);
    wend_level_destroy(level);
    return size;
}

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t most);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed);

// Most changes keep the length, since any other only breaks the sections' sizes.
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed)
{
    uint64_t choice = hash_mix(seed);
    if (size <= WINDOW || choice % 16 == 0)
        return LLVMFuzzerMutate(data, size, most);
    if (choice % 128 == 1)
        return move_on(data, size, most, (uint32_t)(choice >> 32));
    LLVMFuzzerMutate(data + (choice >> 32) % (size - WINDOW), WINDOW, WINDOW);
    return size;
}
