// Saves all else that the next steps depend on: routes, shared paths, queues and unseen edits.
#include "save/sections.h"

// The least bytes of each.
#define HOP_SIZE 77
#define TRIED_SIZE 57
#define PATH_POINT_SIZE 52
#define MEMBER_SIZE 9
#define TRUNK_SIZE 72
#define EVENT_SIZE 53

// Revisions are only ever compared with the world's, which loading changes.
static void keep_revision(archive *file, const wend_world *world, uint64_t *revision)
{
    bool is_current = pass_flag(file, *revision == world->revision);
    if (file->reading)
        *revision = is_current ? world->revision : NO_REVISION;
}

// The link may be gone, but its slot is not.
static void keep_link_id(archive *file, const wend_world *world, wend_link_id *link)
{
    keep_u64(file, link);
    archive_require(file, id_slot_of(*link) < world->links.links.count || *link == 0,
                    "a route takes a link that never was");
}

static void keep_hops(archive *file, const wend_world *world, extras *more)
{
    keep_count(file, &more->hops, HOP_SIZE);
    for (uint32_t i = 0; i < more->hops.count; i++) {
        hop *each = &more->hops.items[i];
        keep_u32(file, &each->at);
        keep_double(file, &each->far_up, FARTHEST);
        keep_link_id(file, world, &each->link);
        keep_place(file, &each->ends[0]);
        keep_place(file, &each->ends[1]);
        keep_double(file, &each->cost, FLT_MAX);
        keep_flag(file, &each->both_ways);
        archive_require(file, each->link != 0 && (i == 0 || each[-1].at < each->at),
                        "a route's links are out of order");
    }
    keep_u32(file, &more->next_hop);
}

static bool has_sound_route(const agent *subject)
{
    const extras *more = subject->extras;
    uint32_t count = subject->route.count;
    uint32_t hops = more ? more->hops.count : 0, next_hop = more ? more->next_hop : 0;
    bool needs_none = subject->state != WEND_MOVING || subject->needs_plan ||
                      (more && subject->on_link && more->passage.then_stop);
    if (count == 0)
        return needs_none && !subject->strayed && subject->next == 0 && subject->stop == 0 &&
               hops == 0 && next_hop == 0;
    if (next_hop > hops || (hops > 0 && (array_last(&more->hops).at >= count - 1 ||
                                         agent_mover(subject) != WEND_MOVER_PATH)))
        return false;
    return subject->stop == (next_hop < hops ? more->hops.items[next_hop].at : count - 1) &&
           subject->next <= subject->stop;
}

static void keep_route(archive *file, const wend_world *world, agent *subject)
{
    keep_count(file, &subject->route, POINT_SIZE);
    for (uint32_t i = 0; i < subject->route.count; i++)
        keep_vec2(file, &subject->route.items[i], VAST);
    keep_u32(file, &subject->next);
    keep_u32(file, &subject->stop);
    if (subject->extras)
        keep_hops(file, world, subject->extras);
    keep_double(file, &subject->beyond_next, DBL_MAX);
    keep_flag(file, &subject->on_line);
    keep_flag(file, &subject->partial);
    keep_flag(file, &subject->weighted);
    keep_flag(file, &subject->second_try);
    keep_flag(file, &subject->strayed);
    if (world->store.soup_count > 0)
        keep_float(file, &subject->next_up, FLT_MAX);
    keep_double(file, &subject->rate, VAST);
    keep_double(file, &subject->surcharge, ENDLESS);
    keep_double(file, &subject->best_distance, ENDLESS);
    keep_double(file, &subject->stalled_for, DBL_MAX);
}

static void keep_temper(archive *file, temper *mood)
{
    keep_double(file, &mood->searched_until, DBL_MAX);
    keep_double(file, &mood->turned_at, DBL_MAX);
    keep_float(file, &mood->hold, VAST);
    keep_u8(file, &mood->turns);
    keep_flag(file, &mood->holding);
}

// What `steer` and `detour` have tried, for drawing.
static void keep_tries(archive *file, agent *subject)
{
    feeler *felt = &subject->feeler;
    pair *pairs[] = {&felt->from, &felt->to, &felt->point, &felt->normal};
    for (int i = 0; i < 4; i++) {
        keep_float(file, &pairs[i]->x, VAST);
        keep_float(file, &pairs[i]->y, VAST);
    }
    keep_count(file, &subject->tried, TRIED_SIZE);
    for (uint32_t i = 0; i < subject->tried.count; i++) {
        tried_way *way = &subject->tried.items[i];
        keep_vec2(file, &way->from, VAST);
        keep_vec2(file, &way->via, VAST);
        keep_vec2(file, &way->to, VAST);
        keep_double(file, &way->shown_until, DBL_MAX);
        keep_flag(file, &way->left);
    }
}

static void keep_walk(archive *file, const wend_world *world, agent *subject)
{
    keep_revision(file, world, &subject->revision);
    subject->state = pass_choice(file, subject->state, WEND_BLOCKED);
    keep_u8(file, &subject->doubts);
    keep_flag(file, &subject->pushed);
    keep_flag(file, &subject->trapped);
    keep_flag(file, &subject->target_on_floor);
    keep_flag(file, &subject->needs_plan);
    keep_vec2(file, &subject->wanted_velocity, VAST);
    keep_vec2(file, &subject->reported, VAST);
    keep_route(file, world, subject);
    keep_temper(file, &subject->temper);
    keep_place(file, &subject->refuge);
    keep_double(file, &subject->nudged_for, WEND_MAX_STEP);
    wn_keep_manners(file, &subject->manners);
    keep_place(file, &subject->bubble.centre);
    keep_float(file, &subject->bubble.radius, VAST);
    keep_u32(file, &subject->bubble.wait);
    keep_tries(file, subject);
    archive_require(file, has_sound_route(subject), "a route is malformed");
    if (subject->extras) {
        keep_flag(file, &subject->extras->errand.opened);
        keep_place(file, &subject->extras->errand.planned_for);
        keep_double(file, &subject->extras->errand.lingered, DBL_MAX);
    }
}

static void keep_path(archive *file, const wend_world *world, path *way)
{
    way->status = pass_choice(file, way->status, WEND_PATH_COMPLETE);
    keep_count(file, &way->points, PATH_POINT_SIZE);
    for (uint32_t i = 0; i < way->points.count; i++) {
        path_point *point = &way->points.items[i];
        keep_point(file, &point->point);
        keep_point(file, &point->side);
        keep_u32(file, &point->flags);
        keep_double(file, &point->height, FARTHEST);
        keep_link_id(file, world, &point->link);
    }
    keep_double(file, &way->height, FARTHEST);
    keep_double(file, &way->length, DBL_MAX);
    keep_double(file, &way->cost, ENDLESS);
    archive_require(file, way->points.count == 0 || !array_last(&way->points).link,
                    "a path ends on a link");
}

// Agents get their trunk from its list of members, so none can have one that does not know it.
static void keep_member(archive *file, wend_world *world, const trunk *cluster, wend_id *id)
{
    keep_u64(file, id);
    if (!archive_require(file, id_slot_of(*id) < world->agents.count, "a member never was"))
        return;
    membership *group = &world->agents.items[id_slot_of(*id)].group;
    bool exists = ids_contain(&world->agent_ids, *id);
    if (pass_flag(file, exists && group->trunk == cluster) &&
        archive_require(file, exists, "a member is gone"))
        group->trunk = cluster;
}

static void keep_trunk(archive *file, wend_world *world, trunk *cluster)
{
    keep_path(file, world, &cluster->path);
    keep_place(file, &cluster->target);
    keep_revision(file, world, &cluster->revision);
    keep_flag(file, &cluster->ready);
    keep_double(file, &cluster->work, DBL_MAX);
    keep_flag(file, &cluster->deferred);
    keep_count(file, &cluster->members, MEMBER_SIZE);
    for (uint32_t i = 0; i < cluster->members.count; i++)
        keep_member(file, world, cluster, &cluster->members.items[i]);
}

static bool add_trunk(trunk_list *all, memory *memory)
{
    // NOLINTNEXTLINE(bugprone-sizeof-expression): the list holds pointers
    bool reserved = array_reserve_more(memory, all, 1);
    trunk *added = reserved ? wn_allocate_zeroed(memory, sizeof *added) : NULL;
    if (added)
        array_append(all, added);
    return added != NULL;
}

static void keep_trunks(archive *file, wend_world *world)
{
    trunk_list *all = &world->stepper.trunks;
    uint32_t count = wn_pass_count(file, all->count, TRUNK_SIZE);
    for (uint32_t i = 0; i < count; i++) {
        if (!file->reading || (archive_ok(file) && archive_got(file, add_trunk(all, file->memory))))
            keep_trunk(file, world, all->items[i]);
    }
}

static void keep_queues(archive *file, queues *all, uint32_t slot_count)
{
    for (lane_kind kind = 0; kind < LANES; kind++)
        keep_u32(file, &all->lanes[kind].resume);
    all->backlog = pass_index(file, all->backlog, slot_count + 1);
    archive_make(file, &all->waited, slot_count);
    for (uint32_t slot = 0; slot < slot_count; slot++) {
        bool is_listed = slot < all->waited.count;
        bool waited = pass_flag(file, is_listed && all->waited.items[slot]);
        if (is_listed)
            all->waited.items[slot] = waited;
    }
}

static void keep_unseen(archive *file, change_log *log)
{
    log->count = pass_choice(file, log->count, MOST_CHANGES);
    for (change *noted = log->items; noted < log->items + log->count; noted++) {
        keep_point(file, &noted->bounds.low);
        keep_point(file, &noted->bounds.high);
        keep_double(file, &noted->bottom, ENDLESS);
        keep_double(file, &noted->top, ENDLESS);
        keep_u32(file, &noted->layers);
        keep_u32(file, &noted->flags);
    }
}

static void keep_events(archive *file, wend_world *world)
{
    keep_count(file, &world->events, EVENT_SIZE);
    for (uint32_t i = 0; i < world->events.count; i++) {
        agent_event *event = &world->events.items[i];
        event->kind = pass_choice(file, event->kind, MOST_PLAN_EVENTS);
        keep_i32(file, &event->index);
        keep_u64(file, &event->id);
        keep_u64(file, &event->link);
        keep_u64(file, &event->user_data);
        keep_place(file, &event->position);
    }
}

void wn_keep_walks(archive *file, wend_world *world)
{
    for (uint32_t slot = 0; archive_ok(file) && slot < world->agents.count; slot++) {
        if (!ids_at(&world->agent_ids, slot))
            continue;
        uint8_t *awake = &world->stepper.awake.items[slot];
        *awake = pass_flag(file, *awake);
        keep_walk(file, world, &world->agents.items[slot]);
    }
    keep_trunks(file, world);
    keep_queues(file, &world->stepper.planning.queues, world->agents.count);
    keep_flag(file, &world->crowding.barred);
    keep_unseen(file, &world->unseen);
    keep_events(file, world);
}
