// What an agent makes of the neighbours that it sees ahead.
#ifndef WEND_AGENT_FORESIGHT_H
#define WEND_AGENT_FORESIGHT_H

#include "agent/manners.h"
#include "agent/roll.h"
#include "base/octet.h"

typedef enum sighted {
    SEEN_X, // from the agent to the neighbour
    SEEN_Y,
    SEEN_RADII, // summed
    SEEN_SPEED,
    SEEN_VELOCITY_X,
    SEEN_VELOCITY_Y,
    SEEN_WISH_X,
    SEEN_WISH_Y,
    SEEN_OPPOSED,
    SEEN_FIELDS
} sighted;

typedef struct sightings {
    uint32_t count;
    float fields[SEEN_FIELDS][ROLL_BATCH + OCTET];
} sightings;

typedef struct foresight {
    pair wish, heading, begun; // the last is the swerve that it is already making
    float speed;
    float sight;   // a gap
    float horizon; // seconds until it gets to its target

    // The findings. They are exact, so the order of the neighbours makes no difference.
    vec2 swerve; // in shares of `speed`
    uint32_t seen, oncoming;
    float opposed;
} foresight;

// Adds to the findings.
void wn_foresee(foresight *self, sightings *others);

#endif
