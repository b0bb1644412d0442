// Giving one order to many agents.
#include "world/checks.h"
#include "world/group_trunks.h"

// The default of `max_spacing`, in the largest member's radii, and its least in metres.
#define SPACING_RADII 8
#define SPACING_METRES 2.0

static bool check_options(error *failure, const wend_group_options *options)
{
    return wn_check_options(failure, options, sizeof *options, "wend_group_options") &&
           wn_check_range(failure, options->arrangement, WEND_GROUP_GATHER, WEND_GROUP_FORMATION,
                          "arrangement") &&
           wn_check_range(failure, options->facing, WEND_FACE_UNCHANGED, WEND_FACE_HEADING,
                          "facing") &&
           wn_check_finite(failure, options->heading, "heading") &&
           (options->max_spacing == WEND_AUTO ||
            wn_check_reach(failure, options->max_spacing, "max_spacing"));
}

static bool check_list(error *failure, const wend_agent_id *ids, int32_t count, size_t stride)
{
    if (!wn_check_range(failure, count, 1, INT32_MAX, "the count of agents") ||
        !wn_check_given(failure, ids, "the array of agents"))
        return false;
    if (stride < sizeof *ids)
        wn_fail(failure, WEND_ERROR_ARGUMENT, "the stride is %lu, less than the size of an id",
                (unsigned long)stride);
    return stride >= sizeof *ids;
}

static wend_status sort_slots(wend_world *world, const wend_agent_id *ids, uint32_t count,
                              size_t stride, keyed_list *slots)
{
    for (uint32_t i = 0; i < count; i++) {
        wend_agent_id id;
        memcpy(&id, (const char *)ids + i * stride, sizeof id);
        if (!wn_world_agent(world, id))
            return world->error.status;
        if (!array_push(&world->memory, slots, (keyed){id_slot_of(id), i}))
            return wn_report(&world->error, WEND_ERROR_MEMORY);
    }
    return wn_report(&world->error, status_of_allocation(wn_sort(&world->memory, slots)));
}

// In the order of their slots, so that the order of the caller's list changes nothing.
static wend_status list_members(wend_world *world, const keyed_list *slots, vec3 target,
                                member_list *members)
{
    for (uint32_t i = 0; i < slots->count; i++) {
        const keyed *at = &slots->items[i];
        if (i > 0 && at[-1].key == at->key)
            return wn_fail(&world->error, WEND_ERROR_ARGUMENT,
                           "an agent is listed twice, as items %u and %u", at[-1].value, at->value);
        member added = {.agent = &world->agents.items[at->key],
                        .id = ids_at(&world->agent_ids, (uint32_t)at->key),
                        .place = target};
        if (!array_push(&world->memory, members, added))
            return wn_report(&world->error, WEND_ERROR_MEMORY);
    }
    return WEND_OK;
}

static wend_status form_up(wend_world *world, member_list *members, wend_group_options options,
                           vec3 target, double *front)
{
    surroundings around = {0};
    double spacing = SPACING_METRES * world_unit(world);
    for (uint32_t i = 0; i < members->count; i++) {
        member *one = &members->items[i];
        if (!wn_world_surroundings(world, one->agent->profile, &around))
            return world->error.status;
        one->mesh = around.mesh;
        spacing = greater(spacing, SPACING_RADII * (double)one->agent->def.radius);
    }
    if (options.max_spacing == WEND_AUTO)
        options.max_spacing = (float)spacing;
    if (!wn_formation_shape(members, &options, target.plan, &world->memory, front))
        return wn_report(&world->error, WEND_ERROR_MEMORY);
    return wn_report(&world->error, wn_formation_place(members, &around, target));
}

// One that cannot move at all holds no one back.
static float slowest_speed(const member_list *members)
{
    float slowest = 0;
    for (uint32_t i = 0; i < members->count; i++) {
        float speed = agent_own_speed(members->items[i].agent);
        if (speed > 0 && (slowest == 0 || speed < slowest))
            slowest = speed;
    }
    return slowest;
}

static wend_status send(wend_world *world, member_list *members, const wend_group_options *options,
                        vec3 target)
{
    bool in_formation = options->arrangement == WEND_GROUP_FORMATION;
    double front = 0;
    wend_status status = in_formation ? form_up(world, members, *options, target, &front) : WEND_OK;
    if (status != WEND_OK)
        return status;
    uint32_t first_trunk = world->stepper.trunks.count;
    if (!wn_trunks_add(world, members))
        return wn_report(&world->error, WEND_ERROR_MEMORY);

    float pace = in_formation && !options->own_speeds ? slowest_speed(members) : 0;
    for (uint32_t i = 0; i < members->count; i++) {
        agent *sent = wn_world_wake_agent(world, members->items[i].id);
        wn_agent_go_near(sent, members->items[i].place, 0, world_unit(world));
        wn_agent_set_pace(sent, pace);
        sent->group.front = (float)front;
        sent->group.has_front = in_formation;
    }
    wn_trunks_hand_out(world, first_trunk);
    return WEND_OK;
}

wend_status wend_group_go_to(wend_world *world, const wend_agent_id *agents, int32_t count,
                             size_t stride, wend_vec target, const wend_group_options *options)
{
    static const wend_group_options defaults = WEND_GROUP_DEFAULTS;
    options = options ? options : &defaults;
    if (!world || !check_list(&world->error, agents, count, stride) ||
        !wn_check_point(&world->error, target, "the target") ||
        !check_options(&world->error, options))
        return wend_world_status(world);
    // Orders to a world that is not being stepped must not pile up.
    if (world->stepper.trunks.count > ids_count(&world->agent_ids))
        wn_trunks_prune(world);
    keyed_list slots = {0};
    member_list members = {0};
    wend_status status = sort_slots(world, agents, (uint32_t)count, stride, &slots);
    if (status == WEND_OK)
        status = list_members(world, &slots, to_inner(world, target), &members);
    if (status == WEND_OK)
        status = send(world, &members, options, to_inner(world, target));
    array_free(&world->memory, &slots);
    array_free(&world->memory, &members);
    return status;
}
