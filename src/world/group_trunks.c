#include "world/group_trunks.h"

#include "agent/trip.h"

// A member joins a cluster whose first member is within this share of its trip, or this many radii.
#define CLUSTER_SHARE 0.15
#define CLUSTER_RADII 40

// Members that are left over once an order has this many clusters search for themselves.
#define MOST_CLUSTERS 256

// Only the oldest trunks are served in a step, so that many orders cause no long one.
#define TRUNKS_A_STEP 16
#define TRUNKS_BUDGET_SHARE 0.5

static agent *agent_of(const wend_world *world, wend_id id)
{
    return &world->agents.items[id_slot_of(id)];
}

static uint32_t cost_count(const agent *one)
{
    return one->extras ? one->extras->costs.count : 0;
}

static bool plan_alike(const agent *a, const agent *b)
{
    if (a->profile != b->profile || a->def.radius != b->def.radius ||
        a->def.link_layers != b->def.link_layers || cost_count(a) != cost_count(b))
        return false;
    for (uint32_t i = 0; i < cost_count(a); i++) {
        wend_cost own = a->extras->costs.items[i], other = b->extras->costs.items[i];
        if (own.terrain != other.terrain || own.cost != other.cost)
            return false;
    }
    return true;
}

static bool belongs_with(const wend_world *world, const member *one, const agent *first)
{
    vec3 at = one->agent->position;
    double reach = greater(square(CLUSTER_SHARE) * vec2_distance_squared(at.plan, one->place.plan),
                           square(CLUSTER_RADII * (double)first->def.radius));
    return vec2_distance_squared(at.plan, first->position.plan) <= reach &&
           agent_keeps_floor(first, &world->store.tolerance, first->position, at) &&
           plan_alike(one->agent, first);
}

static bool enrol(wend_world *world, const member *one, uint32_t first)
{
    trunk_list *all = &world->stepper.trunks;
    for (uint32_t i = first; i < all->count; i++) {
        trunk *cluster = all->items[i];
        if (belongs_with(world, one, agent_of(world, cluster->members.items[0])))
            return array_push(&world->memory, &cluster->members, one->id);
    }
    if (all->count - first == MOST_CLUSTERS)
        return true;
    // NOLINTNEXTLINE(bugprone-sizeof-expression): the list holds pointers
    trunk *added = array_reserve_more(&world->memory, all, 1)
                       ? wn_allocate_zeroed(&world->memory, sizeof *added)
                       : NULL;
    if (!added)
        return false;
    array_append(all, added);
    return array_push(&world->memory, &added->members, one->id);
}

bool wn_trunks_add(wend_world *world, const member_list *members)
{
    uint32_t first = world->stepper.trunks.count;
    for (uint32_t i = 0; i < members->count; i++) {
        const member *one = &members->items[i];
        if (one->agent->def.mover == WEND_MOVER_PATH && !enrol(world, one, first))
            return false;
    }
    return true;
}

void wn_trunks_hand_out(wend_world *world, uint32_t first)
{
    for (uint32_t i = first; i < world->stepper.trunks.count; i++) {
        const trunk *cluster = world->stepper.trunks.items[i];
        for (uint32_t k = 0; k < cluster->members.count; k++)
            agent_of(world, cluster->members.items[k])->group.trunk =
                cluster->members.count > 1 ? cluster : NULL;
    }
}

static void free_trunk(trunk *freed, memory *memory)
{
    array_free(memory, &freed->path.points);
    array_free(memory, &freed->members);
    wn_release(memory, freed, sizeof *freed);
}

void wn_trunks_free(trunk_list *trunks, memory *memory)
{
    for (uint32_t i = 0; i < trunks->count; i++)
        free_trunk(trunks->items[i], memory);
    array_free(memory, trunks); // NOLINT(bugprone-sizeof-expression): it holds pointers
}

uint32_t wn_trunks_count_waiting(const trunk_list *trunks)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < trunks->count; i++)
        count += trunks->items[i]->deferred ? trunks->items[i]->members.count : 0;
    return count;
}

// One that cannot plan now lets go, or it would hold up the trunks behind its own.
static void prune_members(wend_world *world, trunk *cluster)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < cluster->members.count; i++) {
        wend_id id = cluster->members.items[i];
        agent *one = agent_of(world, id);
        if (!ids_contain(&world->agent_ids, id) || one->group.trunk != cluster)
            continue;
        if (one->state == WEND_MOVING && one->needs_plan && !one->pushed && !one->on_link)
            cluster->members.items[kept++] = id;
        else
            one->group.trunk = NULL;
    }
    cluster->members.count = kept;
}

void wn_trunks_prune(wend_world *world)
{
    trunk_list *all = &world->stepper.trunks;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < all->count; i++) {
        prune_members(world, all->items[i]);
        if (all->items[i]->members.count > 0)
            all->items[kept++] = all->items[i];
        else
            free_trunk(all->items[i], &world->memory);
    }
    all->count = kept;
}

static const agent *central_member(const wend_world *world, const trunk *cluster)
{
    vec2 sum = {0, 0};
    for (uint32_t i = 0; i < cluster->members.count; i++)
        sum = vec2_add(sum, agent_of(world, cluster->members.items[i])->position.plan);
    vec2 centre = vec2_scale(sum, 1.0 / cluster->members.count);
    const agent *best = agent_of(world, cluster->members.items[0]);
    for (uint32_t i = 1; i < cluster->members.count; i++) {
        const agent *one = agent_of(world, cluster->members.items[i]);
        if (vec2_distance_squared(one->position.plan, centre) <
            vec2_distance_squared(best->position.plan, centre))
            best = one;
    }
    return best;
}

// A trunk with no points leaves each member to search for itself.
static wend_status search(wend_world *world, trunk *cluster)
{
    agent scout = *central_member(world, cluster);
    surroundings around;
    if (!wn_world_surroundings(world, scout.profile, &around))
        return world->error.status;
    around.planner->work = 0;
    wend_status status = wn_way_search(&scout, &around);
    if (status != WEND_OK && status != WEND_ERROR_NO_ROOM)
        return wn_report(&world->error, status);
    wn_find_path_heights(around.planner);
    const path *found = &around.planner->path;
    path_point_list points = cluster->path.points;
    points.count = 0;
    if (status == WEND_OK &&
        !array_extend(&world->memory, &points, found->points.items, found->points.count))
        return wn_report(&world->error, WEND_ERROR_MEMORY);
    cluster->path = *found;
    cluster->path.points = points;
    cluster->target = scout.target;
    cluster->revision = world->revision;
    cluster->ready = true;
    cluster->work = (double)around.planner->work / WORK_PER_UNIT;
    return WEND_OK;
}

wend_status wn_world_plan_trunks(wend_world *world)
{
    wn_trunks_prune(world);
    const trunk_list *all = &world->stepper.trunks;
    double left = TRUNKS_BUDGET_SHARE * wn_world_budget(world);
    for (uint32_t i = 0; i < all->count && i < TRUNKS_A_STEP && left >= 0; i++) {
        bool is_fresh = all->items[i]->ready && all->items[i]->revision == world->revision;
        wend_status status = is_fresh ? WEND_OK : search(world, all->items[i]);
        if (status != WEND_OK)
            return status;
        left -= all->items[i]->work;
    }
    for (uint32_t i = 0; i < all->count; i++)
        all->items[i]->deferred = !all->items[i]->ready;
    return WEND_OK;
}
