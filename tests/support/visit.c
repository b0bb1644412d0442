#include "visit.h"

#include <string.h>

#define SPEED 4.0

// The default, measured along the steepest floor.
#define STOP_DISTANCE 0.071

visit *visit_begin(venue *place)
{
    static visit party;
    party = (visit){.place = place, .dt = 1.0 / 30};
    return &party;
}

wend_agent_def visit_agent(const visit *party, xyz position)
{
    wend_agent_def def = WEND_AGENT_DEFAULTS;
    def.mover = (int32_t)party->place->s->mover;
    def.position = venue_point(party->place, position);
    def.heading = (float)party->place->base.angle;
    return def;
}

static void read_all(visit *party)
{
    wend_world *world = party->place->s->world;
    assert_int_equal(wend_agents_read(world, party->now, VISIT_MOST, sizeof *party->now),
                     party->count);
}

int visit_add(visit *party, const wend_agent_def *def)
{
    assert_true(party->count < VISIT_MOST);
    trip_add(party->place->s, def);
    party->count++;
    read_all(party);
    return party->count - 1;
}

int visit_stand(visit *party, xyz position)
{
    wend_agent_def def = visit_agent(party, position);
    return visit_add(party, &def);
}

void visit_send(visit *party, int index, xyz target)
{
    stage *s = party->place->s;
    CHECK_OK(s,
             wend_agent_go_to(s->world, party->now[index].id, venue_point(party->place, target)));
}

int visit_walk(visit *party, xyz from, xyz to)
{
    int index = visit_stand(party, from);
    visit_send(party, index, to);
    return index;
}

xyz visit_position(const visit *party, int index)
{
    return venue_read(party->place, party->now[index].position);
}

static double radius_of(const visit *party, int index)
{
    return (double)party->now[index].radius / party->place->base.unit;
}

static void check_apart(const visit *party, int index)
{
    const venue *place = party->place;
    xyz own = visit_position(party, index);
    for (int i = 0; i < party->count; i++) {
        xyz other = visit_position(party, i);
        if (i == index || fabs(own.z - other.z) > place->height / 2 ||
            party->now[i].flags & WEND_AGENT_ON_LINK)
            continue;
        double apart = xy_distance(xyz_plan(own), xyz_plan(other));
        CHECK(place->s, apart >= radius_of(party, i) + radius_of(party, index) - place->tolerance,
              "agent %d is %g from it, at (%g, %g, %g)", i, apart, other.x, other.y, other.z);
    }
}

static void check_move(const visit *party, int index, const wend_agent_info *before)
{
    const venue *place = party->place;
    const wend_agent_info *now = &party->now[index];
    if ((now->flags | before->flags) & WEND_AGENT_ON_LINK ||
        vec_distance(now->position, before->position) == 0)
        return;
    xyz from = venue_read(place, before->position), to = visit_position(party, index);
    NOTE(place->s, "agent %d at %g s", index, party->seconds);
    double moved = xy_distance(xyz_plan(from), xyz_plan(to));
    CHECK(place->s, moved <= SPEED * party->dt + place->tolerance, "it moved %g", moved);
    CHECK(place->s, fabs(to.z - from.z) <= place->climb + moved, "it went from height %g to %g",
          from.z, to.z);
    venue_check_stance(place, to, radius_of(party, index));
    venue_check_normal(place, to, now->normal);
    check_apart(party, index);
}

void visit_step(visit *party)
{
    static wend_agent_info before[VISIT_MOST];
    static wend_event events[4 * VISIT_MOST];
    stage *s = party->place->s;
    read_all(party);
    memcpy(before, party->now, sizeof before);
    CHECK_OK(s, wend_world_step(s->world, (float)party->dt));
    party->seconds += party->dt;
    read_all(party);
    for (int i = wend_events_read(s->world, events, LENGTH_OF(events), sizeof *events); i-- > 0;)
        party->events[events[i].kind]++;
    for (int i = 0; i < party->count; i++)
        check_move(party, i, &before[i]);
}

void visit_run(visit *party, double seconds)
{
    for (double end = party->seconds + seconds; party->seconds < end;)
        visit_step(party);
}

void visit_finish(visit *party, double seconds)
{
    stage *s = party->place->s;
    double deadline = party->seconds + seconds;
    do {
        for (int i = 0; party->seconds >= deadline && i < party->count; i++) {
            xyz at = visit_position(party, i);
            CHECK(s, party->now[i].state != WEND_MOVING, "agent %d still moves, at (%g, %g, %g)", i,
                  at.x, at.y, at.z);
        }
        CHECK(s, party->seconds < deadline, "the world never came to rest");
        visit_step(party);
    } while (!wend_world_at_rest(s->world));
}

void visit_check_rests(const visit *party, const char *file, int line, int index, wend_state state,
                       xyz point)
{
    const wend_agent_info *one = &party->now[index];
    NOTE(party->place->s, "agent %d at %g s, in state %d", index, party->seconds, one->state);
    venue_check_at(party->place, file, line, one->position, point, STOP_DISTANCE);
    if (one->state != (int)state)
        stage_fail(party->place->s, file, line, "expected state %d", (int)state);
}
