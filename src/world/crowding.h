// Keeps the crowd's presences and rolls up to date with the agents.
#ifndef WEND_WORLD_CROWDING_H
#define WEND_WORLD_CROWDING_H

#include "agent/crowd.h"
#include "base/gate.h"

// Agents that sleep are filed in a roll of their own, which is only filled again once those that
// have dozed off since have cost as much as that does.
typedef struct crowding {
    crowd crowd;
    index_list files;  // by slot: a place in that roll, DOZING or NONE
    index_list dozing; // slots
    uint64_t dozing_cost;

    index_list listed; // the slots that are awake, and then those that doze
    uint32_t awake_count;
    ARRAY(roll_disc) discs; // for each of those
    index_list marks; // the same: a publisher_mark, its place in the roll, and its step's outcome
    index_list order; // for each place in the roll, the index among those listed
    ARRAY(float) top_speeds; // for each task

    shared_flag ready; // no agent has changed since it was brought up to date
    bool barred;       // some agent may be blocked by others
} crowding;

#define AGENTS_PER_TASK 128

// An agent is fetched into the cache this many turns before its own.
#define AGENTS_AHEAD 4

// Makes room for all the agents, so that nothing below can fail.
bool wn_crowding_reserve(wend_world *world);

// Lists and publishes the agents that are awake. Only a step may use the world's threads. As this
// reads each agent anyway, it leaves in `marks` what planning has to know of it.
void wn_crowding_publish(wend_world *world, bool in_step);

typedef enum publisher_mark {
    MUST_PLAN = 1,
    PATROLS = 2
} publisher_mark;

// Publishes again those that may have planned since, and fills the roll.
void wn_crowding_enrol(wend_world *world);

// For an agent that falls asleep, and for one that wakes or is removed.
void wn_crowding_doze(crowding *self, uint32_t slot);
void wn_crowding_forget(crowding *self, uint32_t slot);

void wn_crowding_free(crowding *self, memory *memory);

// detours.c

// Finds a way round other agents for one that wants it.
void wn_world_plan_detour(wend_world *world, uint32_t slot);

// Where agents may be that one at rest is blocking.
box wn_agent_sway(const wend_world *world, const agent *subject);

// Has the agents in a box that others block look for a way again.
void wn_world_unbar(wend_world *world, box bounds);

#endif
