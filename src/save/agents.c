// Saves what a user can tell of each agent: its settings, where it is, and its order.
#include "agent/trip.h"
#include "save/sections.h"

// The bytes of one.
#define COST_SIZE 8

static void keep_def(archive *file, wend_world *world, wend_agent_def *def)
{
    keep_u64(file, &def->user_data);
    keep_i32(file, &def->mover);
    keep_float(file, &def->radius, FLT_MAX);
    keep_float(file, &def->height, FLT_MAX);
    keep_float(file, &def->speed, FLT_MAX);
    keep_float(file, &def->acceleration, FLT_MAX);
    keep_float(file, &def->turn_rate, FLT_MAX);
    keep_float(file, &def->stop_distance, FLT_MAX);
    keep_u32(file, &def->avoid);
    keep_float(file, &def->steer_look_ahead, FLT_MAX);
    keep_float(file, &def->steer_force, FLT_MAX);
    keep_float(file, &def->steer_turn_rate, FLT_MAX);
    keep_i32(file, &def->steer_fallback);
    keep_float(file, &def->detour_min_offset, FLT_MAX);
    keep_float(file, &def->detour_widen, FLT_MAX);
    keep_i32(file, &def->detour_max_tries);
    keep_i32(file, &def->detour_fallback);
    keep_u32(file, &def->link_layers);
    keep_i32(file, &def->driven);
    keep_u32(file, &def->crowd_layers);
    keep_u32(file, &def->crowd_avoid);
    keep_i32(file, &def->priority);
    keep_i32(file, &def->pinned);
    if (!archive_loads(file))
        return;
    wend_agent_def given = *def;
    given.size = sizeof given;
    require_accepted(file, world, wn_read_agent_def(world, &given, def));
}

static void keep_profile(archive *file, wend_world *world, agent *subject)
{
    subject->profile = pass_index(file, subject->profile, world->profiles.count);
    if (!archive_loads(file))
        return;
    profile *own = &world->profiles.items[subject->profile];
    own->agents++;
    subject->surface = own->surface;
    archive_require(file, own->avoid == subject->def.avoid && own->height == subject->def.height,
                    "an agent has the wrong profile");
}

static void keep_length(archive *file, float *length)
{
    keep_float(file, length, FARTHEST);
    archive_require(file, *length >= 0, "a length is negative");
}

static void keep_membership(archive *file, membership *group)
{
    keep_length(file, &group->pace);
    keep_length(file, &group->own_speed);
    keep_float(file, &group->front, FLT_MAX);
    keep_flag(file, &group->has_front);
}

static void keep_errand(archive *file, extras *more)
{
    errand *order = &more->errand;
    keep_i32(file, &order->index);
    order->mode = pass_choice(file, order->mode, WEND_PATROL_ONCE);
    keep_flag(file, &order->backward);
    keep_u32(file, &order->misses);
    keep_u64(file, &order->quarry);
    keep_count(file, &more->points, PLACE_SIZE);
    for (uint32_t i = 0; i < more->points.count; i++)
        keep_place(file, &more->points.items[i]);
}

static void keep_costs(archive *file, wend_world *world, extras *more)
{
    keep_count(file, &more->costs, COST_SIZE);
    for (uint32_t i = 0; i < more->costs.count; i++) {
        keep_u32(file, &more->costs.items[i].terrain);
        keep_float(file, &more->costs.items[i].cost, FLT_MAX);
    }
    if (archive_loads(file))
        require_accepted(
            file, world,
            wn_check_costs(&world->error, more->costs.items, (int32_t)more->costs.count));
}

static void keep_passage(archive *file, passage *over)
{
    keep_u64(file, &over->link);
    keep_place(file, &over->from);
    keep_place(file, &over->to);
    over->crossing = pass_choice(file, over->crossing, WEND_CROSS_MANUAL);
    keep_double(file, &over->speed, VAST);
    keep_flag(file, &over->then_stop);
    archive_require(file, over->speed >= 0, "a speed is negative");
}

static bool has_sound_order(const agent *subject)
{
    const extras *more = subject->extras;
    if (!more)
        return subject->order == ERRAND_POINT && !subject->on_link && !subject->left_link;
    if (subject->order != ERRAND_NEAREST && subject->order != ERRAND_PATROL)
        return true;
    bool patrols = subject->order == ERRAND_PATROL;
    uint32_t count = more->points.count;
    return count > 0 && count <= WEND_MAX_ORDER_POINTS &&
           more->errand.index >= (patrols ? 0 : -1) && more->errand.index < (int32_t)count &&
           (!patrols || count > 1 || more->errand.mode == WEND_PATROL_ONCE);
}

// A game that moves a driven agent in a very short step gives it any speed.
static void keep_velocity(archive *file, vec2 *velocity)
{
    keep_vec2(file, velocity, DBL_MAX);
    if (file->reading)
        *velocity = (vec2){clamp(velocity->x, -VAST, VAST), clamp(velocity->y, -VAST, VAST)};
}

static void keep_agent(archive *file, wend_world *world, agent *subject)
{
    keep_def(file, world, &subject->def);
    keep_profile(file, world, subject);
    keep_place(file, &subject->position);
    keep_velocity(file, &subject->velocity);
    keep_double(file, &subject->heading, VAST);
    keep_double(file, &subject->travelled, DBL_MAX);
    keep_u32(file, &subject->plans);
    wend_state shown = pass_choice(file, agent_shown_state(subject), WEND_BLOCKED);
    subject->state = file->reading ? shown : subject->state;
    keep_flag(file, &subject->fell_back);
    keep_flag(file, &subject->on_link);
    keep_flag(file, &subject->left_link);
    subject->order = pass_choice(file, subject->order, ERRAND_PURSUIT);
    keep_place(file, &subject->target);
    keep_length(file, &subject->range);
    keep_membership(file, &subject->group);
    subject->extras = wn_pass_optional(file, subject->extras, sizeof(extras));
    if (subject->extras) {
        keep_errand(file, subject->extras);
        keep_costs(file, world, subject->extras);
        keep_passage(file, &subject->extras->passage);
    }
    archive_require(file, has_sound_order(subject), "an agent's order is malformed");
}

static void plan_afresh(wend_world *world, uint32_t slot)
{
    agent *subject = &world->agents.items[slot];
    subject->revision = world->revision;
    subject->needs_plan = subject->state == WEND_MOVING;
    subject->doubts = subject->state == WEND_BLOCKED ? DOUBT_FIT | DOUBT_NEARER : DOUBT_FIT;
    subject->manners.placed = ids_count(&world->agent_ids) > 1;
    if (subject->extras)
        subject->extras->errand.planned_for = subject->target;
    reset_progress(subject);
    world->stepper.awake.items[slot] = true;
}

static void keep_budget(archive *file, stepper *kept)
{
    float budget = kept->has_budget ? kept->budget : WEND_AUTO;
    keep_float(file, &budget, ENDLESS);
    archive_require(file, budget == WEND_AUTO || budget >= 0, "the planning budget is negative");
    kept->has_budget = budget != WEND_AUTO;
    kept->budget = budget;
}

void wn_keep_agents(archive *file, wend_world *world)
{
    keep_double(file, &world->time, DBL_MAX);
    keep_budget(file, &world->stepper);
    wn_keep_ids(file, &world->agent_ids, 1u << ID_AGENT);
    archive_make(file, &world->agents, world->agent_ids.slots.count);
    archive_make(file, &world->stepper.awake, world->agents.count);
    for (uint32_t slot = 0; archive_ok(file) && slot < world->agents.count; slot++) {
        if (!ids_at(&world->agent_ids, slot))
            continue;
        keep_agent(file, world, &world->agents.items[slot]);
        if (archive_loads(file))
            plan_afresh(world, slot);
    }
}
