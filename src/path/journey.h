// Plans with all that a world has: areas, links, several targets and a range.
#ifndef WEND_PATH_JOURNEY_H
#define WEND_PATH_JOURNEY_H

#include "path/links.h"
#include "path/planner.h"

// What a traveller sees besides the mesh. Both stores have been refreshed.
typedef struct travel_rules {
    const store *store, *areas;
    const surface *surface; // the mesh's
    const link_set *links;
    uint64_t revision; // the world's: what is known of its links is kept while this stays the same
    double headroom;   // the profile's height
    const wend_cost *costs;
    uint32_t cost_count;
    uint32_t link_layers;
} travel_rules;

typedef struct journey {
    trip_end from;
    const trip_end *targets;
    uint32_t target_count; // at least 1
    double range;
} journey;

// Leaves the cheapest path in `planner->path`. It follows wn_planner_begin.
wend_status wn_plan_journey(planner *planner, const travel_rules *rules, const journey *wanted);

// Whether that path would be complete. It means nothing if `out_of_memory` is set afterward.
bool wn_journey_is_possible(planner *planner, const travel_rules *rules, const journey *wanted);

// Fills `planner->starts` with the places at `from`, and then one in each further region that links
// lead to.
void wn_locate_reach(planner *planner, const travel_rules *rules, trip_end from);

// Puts a point that stands on a floor at that floor's height.
vec3 wn_settle(const travel_rules *rules, vec3 point);

#endif
