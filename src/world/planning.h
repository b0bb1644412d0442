// What the planning stage keeps: its queues, and a desk for each worker.
#ifndef WEND_WORLD_PLANNING_H
#define WEND_WORLD_PLANNING_H

#include "agent/undo.h"

typedef enum lane_kind {
    LANE_URGENT,  // pushed out, or at an end of a link: these never wait
    LANE_FRESH,   // in need of a route since this step, so a lone order passes a backlog
    LANE_WAITING, // in need of one since before
    LANE_DOUBTS,  // an edit may have changed what is best
    LANE_CHORES,  // nothing to search for, and nothing that can fail
    LANES
} lane_kind;

// It is served round and round in the order of slots, so no agent is passed twice.
typedef struct lane {
    index_list slots;
    uint32_t resume; // the slot after the last that an earlier step served
    uint32_t first;  // where that is in `slots`
    uint32_t served;
} lane;

typedef struct queues {
    lane lanes[LANES];
    ARRAY(uint8_t) waited; // by slot: the last step left it without its route
    uint32_t most_events;  // that one of those can raise as it moves
    uint32_t backlog;      // how many the last step left waiting
} queues;

// One agent's planning.
typedef struct plan_job {
    uint32_t slot;
    surroundings around; // without the worker's parts
    vec3 quarry;         // a copy, because planning may move an agent
    bool surveyed;

    wend_status status;
    double work;
    uint32_t searches;
    raised_events events;
} plan_job;

// A worker's scratch. What is cached in it changes no result and no count of work.
typedef struct desk {
    memory memory; // between batches its bytes are the world's
    planner planner;
    hit_list hits;
    target_list targets;
} desk;

// What agents have lost for want of a survey of one mesh, as a query's planner counts its own.
typedef struct survey_debt {
    loss kept;        // up to the last step that succeeded
    uint64_t pending; // in this one
} survey_debt;

typedef struct planning {
    queues queues;
    ARRAY(plan_job) jobs;
    ARRAY(desk) desks;
    ARRAY(survey_debt) debts; // by profile
    undo_log undo;
} planning;

static inline uint32_t lane_left(const lane *lane)
{
    return lane->slots.count - lane->served;
}

// The slot that is served at this turn of the step.
static inline uint32_t lane_slot(const lane *lane, uint32_t turn)
{
    return lane->slots.items[(lane->first + turn) % lane->slots.count];
}

// queues.c

// Sorts the agents that need planning into lanes, and changes none of them.
bool wn_queues_fill(wend_world *world);

// Ends a step's planning, once nothing can fail: does what needs no search for all who were not
// served. Each of them may raise one event.
void wn_queues_close(wend_world *world);

// batches.c

// Plans for the next `count` agents of a lane, and adds up their work, counting at least `least`
// for each. If it fails, the undo log has what it changed.
wend_status wn_plan_batch(wend_world *world, lane *from, uint32_t count, bool in_parallel,
                          double dt, double least, double *work);

void wn_desks_free(planning *self, memory *memory);

// planning.c

void wn_planning_free(planning *self, memory *memory);

#endif
