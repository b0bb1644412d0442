// Agents in a venue, with the checks that every step of theirs must pass.
#ifndef TESTS_SUPPORT_VISIT_H
#define TESTS_SUPPORT_VISIT_H

#include "story.h"
#include "venue.h"

#define VISIT_MOST 64

typedef struct visit {
    venue *place;
    int count;
    wend_agent_info now[VISIT_MOST];
    double dt, seconds;
    int events[WEND_EVENT_QUARRY_LOST + 1];
} visit;

visit *visit_begin(venue *place);

/// The default agent, with the stage's mover.
wend_agent_def visit_agent(const visit *party, xyz position);

/// These return the agent's place in `now`.
int visit_add(visit *party, const wend_agent_def *def);
int visit_stand(visit *party, xyz position);
int visit_walk(visit *party, xyz from, xyz to);

void visit_send(visit *party, int index, xyz target);
xyz visit_position(const visit *party, int index);

/// Each agent that is on no link must stand on a floor with that floor's normal, keep its radius
/// from walls, ledges and the others on its floor, and keep to the default speed.
void visit_step(visit *party);
void visit_run(visit *party, double seconds);

/// Steps until the world is at rest, which it must be within `seconds` more.
void visit_finish(visit *party, double seconds);

/// Checks an agent's state, and that it is within the default stop distance of a point.
#define CHECK_RESTS(party, index, state, point) \
    visit_check_rests(party, __FILE__, __LINE__, index, state, point)
void visit_check_rests(const visit *party, const char *file, int line, int index, wend_state state,
                       xyz point);

#endif
