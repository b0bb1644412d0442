// What a search knows, what it charges for a turn round a corner, and which turns it keeps.
#ifndef WEND_PATH_TURNS_H
#define WEND_PATH_TURNS_H

#include "base/heap.h"
#include "geometry/trig.h"
#include "path/bearings.h"
#include "path/search.h"

typedef struct searcher {
    planner *planner;
    const triangle *faces;
    const vec2 *points;
    const uint8_t *bridges;
    uint8_t *opened;
    float width;
    double swing;
    double straight; // from the start to the goal
    double horizon;  // cones that cannot beat this are put off
    vec2 goal;
    uint32_t goal_face;
    uint32_t root;           // the turn that is being looked from
    turn from;               // a copy of it
    turn arrival;            // the best way to the goal so far
    relay *race;             // if there is one, it stands in for the goal
    const bearings *guide;   // of the goal, if there is an index
    const sightlines *sight; // if the index has them
    prospect goal_prospect;
} searcher;

// drawbridges.c: opens the bridges between two triangles, in that direction. A second call undoes
// it.
void wn_toggle_bridges(const searcher *self, uint32_t from, uint32_t to);

// onward.c: queues the turns after `from`. Returns false if its corner has to be looked round
// instead.
bool wn_follow_sightlines(searcher *self);

// A bit for each side of a triangle that the disc may cross.
static inline uint32_t open_sides(const searcher *self, uint32_t face)
{
    // The fourth lane gets the triangle's sheet, whose bit is not used.
    lanes widths = lanes_load((const char *)&self->faces[face] + offsetof(triangle, width));
    return lanes_at_most(lanes_all(self->width), widths) &
           ~(uint32_t)(self->bridges[face] ^ self->opened[face]);
}

static inline bool is_open(const searcher *self, uint32_t edge)
{
    return open_sides(self, edge_face(edge)) >> edge_side(edge) & 1;
}

// How far a heading has turned toward `side`, in (-pi/2, 3pi/2].
static inline double turned_by(double from, double to, int side)
{
    double angle = side * (to - from);
    return angle + (copysign(PI, -PI / 2 - angle) + copysign(PI, 3 * PI / 2 - angle));
}

// A disc pays for the arc round the last corner, and for crossing over to the next one's far side.
static ALWAYS_INLINE void step_to(const searcher *self, vec2 point, int side, turn *next)
{
    vec2 leg = vec2_sub(point, self->from.point);
    double length = vec2_length(leg), cost = self->from.cost + length;
    float heading = 0;
    if (self->swing > 0) {
        double across = self->swing * fabs((double)(side - self->from.side));
        double slant = across / greater(length, across + ROUNDING);
        heading = (float)rough_angle_of(leg);
        cost += self->swing * turned_by(self->from.heading, heading, self->from.side) +
                across * slant * (0.5 + slant * slant * (1.0 / 14));
    }
    *next = (turn){
        .point = point, .cost = cost, .heading = heading, .parent = self->root, .side = side};
}

static inline uint32_t turn_corner(const searcher *self, const turn *way)
{
    uint32_t side = edge_side(way->edge);
    return self->faces[edge_face(way->edge)].vertex[way->side > 0 ? side : side_next(side)];
}

// The best turn round the same corner on one side, or NULL.
static inline const turn *rival_of(const searcher *self, uint32_t corner, int side)
{
    const planner *planner = self->planner;
    uint32_t index = planner->records.items[corner].turn[side > 0] - planner->first_turn;
    return index < planner->turns.count ? &planner->turns.items[index] : NULL;
}

// Turns on one side are compared at the same point of their arc. No arc is over a half turn.
static inline bool is_beaten(const searcher *self, const turn *way, uint32_t corner)
{
    const turn *same = rival_of(self, corner, way->side);
    if (same && same != way) {
        double ahead = way->side * ((double)way->heading - same->heading);
        ahead += 2 * PI * ((ahead < -PI) - (ahead > PI));
        if (same->cost + self->swing * ahead <= way->cost)
            return true;
    }
    const turn *opposite = rival_of(self, corner, -way->side);
    return opposite && opposite->cost + self->swing * PI < way->cost;
}

static inline void queue_turn(searcher *self, uint32_t edge, uint32_t corner, int side,
                              uint32_t line)
{
    planner *planner = self->planner;
    // It is made where it would stay, since a copy would wait for each of its fields.
    if (!planner_got(planner, array_reserve_more(planner->memory, &planner->turns, 1)))
        return;
    turn *way = &planner->turns.items[planner->turns.count];
    vec2 point = self->points[corner];

    step_to(self, point, side, way);
    way->edge = edge;
    way->line = line;
    if (is_beaten(self, way, corner))
        return;
    double estimate = way->cost + (self->race ? self->race->least_ahead(self->race, point)
                                              : vec2_distance(point, self->goal));
    if (self->guide && estimate < self->arrival.cost)
        estimate = greater(estimate, way->cost + wn_least_from_corner(self->guide, corner));
    if (estimate >= self->arrival.cost)
        return;
    keyed entry = {sort_key(estimate), planner->turns.count++};
    if (planner_got(planner, heap_push(planner->memory, &planner->open, entry)))
        planner->records.items[corner].turn[side > 0] = planner->first_turn + entry.value;
}

#endif
