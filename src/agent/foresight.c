// For each neighbour that it would meet, an agent changes its velocity square to the one between
// them, by just enough to miss: the way out of a velocity obstacle (Fiorini and Shiller, "Motion
// Planning in Dynamic Environments Using Velocity Obstacles", 1998). The changes are added up
// rather than kept to, so in a throng they fade, and never bring it to a halt.
#include "agent/foresight.h"

#include <float.h>

// A neighbour counts in full once it is this share of the way in from the edge of sight.
#define FADE_SHARE 0.33f

// It means to pass at this many times the summed radii, and allows at least these seconds for it.
#define BERTH 1.15f
#define LEAST_SWERVE_SECONDS 0.3f

// It passes an oncoming agent on the right, unless they would miss by this share of their summed
// radii on the other side. Any other tie goes the same way.
#define KEEP_RIGHT 0.3f
#define TIE_BREAK 0.01f

// How much a swerve that has begun counts in choosing the side.
#define RESOLVE 0.5f

// One goes the same way if this share of its speed is along the agent's way. It is overtaken once
// it is this many seconds ahead.
#define ALIKE 0.7f
#define OVERTAKE_SECONDS 1.5f

// Adding this and taking it off rounds a share to 2^-17, so that floats hold a batch's sum exactly.
#define SHARE_ROUNDER 96.0f

_Static_assert(ROLL_BATCH <= 64, "the sum of a batch has at most 24 bits");

#define WIDE_CODE "agent/foresight_octets.h"
#include "base/twice.h"

void wn_foresee(foresight *self, sightings *others)
{
    // Those of no size are not seen.
    for (int field = 0; field < SEEN_FIELDS; field++)
        memset(others->fields[field] + others->count, 0, OCTET * sizeof(float));
    WIDE_CALL(foresee, self, others);
}
