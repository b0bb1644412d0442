// The floor's profile is thinned in one pass, by keeping the range of slopes that pass near every
// point since the last that was kept (Sklansky and Gonzalez, "Fast Polygonal Approximation of
// Digitized Curves", 1980).
#include "bake/drape.h"

#include "bake/rover.h"

// A point of the profile has its share of the way for x, and its height for y.
typedef struct draper {
    segment line;
    bend_visitor *visit;
    void *context;
    double play;
    vec2 kept, last;
    double least, most; // slopes
} draper;

static void pass(draper *self, vec2 point)
{
    if (point.x <= self->last.x)
        return;
    vec2 way = vec2_sub(point, self->kept);
    if (way.y < self->least * way.x || way.y > self->most * way.x) {
        vec3 bend = {vec2_mix(self->line.a, self->line.b, self->last.x), self->last.y};
        if (self->visit && !self->visit(self->context, self->last.x, bend))
            self->visit = NULL;
        self->kept = self->last;
        self->least = -ENDLESS;
        self->most = ENDLESS;
        way = vec2_sub(point, self->kept);
    }
    double steepness = 1 / way.x;
    self->least = greater(self->least, (way.y - self->play) * steepness);
    self->most = lesser(self->most, (way.y + self->play) * steepness);
    self->last = point;
}

// Two planes that meet near where the rover changed between them make a crease, and others a step.
static void pass_change(draper *self, const rover *old, const rover *now, double before)
{
    double gap = now->base - old->base, closing = old->rise - now->rise;
    double meeting = closing != 0 ? gap / closing : -ENDLESS;
    if (meeting >= before - 2 * now->stride && meeting <= now->share + 2 * now->stride) {
        if (meeting < 1)
            pass(self, (vec2){meeting, rover_height(now, meeting)});
        return;
    }
    pass(self, (vec2){before, rover_height(old, before)});
    if (now->share < 1)
        pass(self, (vec2){now->share, rover_height(now, now->share)});
}

double wn_drape(const surface *self, vec3 from, vec2 to, bend_visitor *visit, void *context)
{
    vec2 start = {0, from.up};
    draper cloth = {{from.plan, to}, visit, context,  DRAPE_METRES * self->rules.tolerance.unit,
                    start,           start, -ENDLESS, ENDLESS};
    rover along = wn_rover_begin(self, from, to), old = along;
    for (double before; wn_rover_advance(&along, &before); old = along)
        pass_change(&cloth, &old, &along, before);
    pass(&cloth, (vec2){1, rover_height(&along, 1)});
    return rover_height(&along, 1);
}
