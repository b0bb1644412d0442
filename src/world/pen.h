// What debug drawing draws with: lines that follow the floor.
#ifndef WEND_WORLD_PEN_H
#define WEND_WORLD_PEN_H

#include "bake/drape.h"
#include "world/world.h"

// Metres: half the length of a normal, that of an arrowhead, and the least length of a heading.
#define ARROW_METRES 0.5

typedef struct pen {
    const wend_world *world;
    const wend_draw_def *def;
    wend_draw_item item;
    const surface *floors; // in a 3D level
    vec3 at;               // a point of the floor that is drawn on
    segment stroke;        // that is being laid on it
} pen;

// Returns whether that part is wanted.
static inline bool take_up(pen *self, wend_draw_part part, uint32_t color)
{
    self->item.part = part;
    self->item.color = color;
    return self->def->parts & part &&
           (part == WEND_DRAW_WALKABLE ? self->def->triangle : self->def->line);
}

static inline void draw_line(pen *self, vec3 from, vec3 to)
{
    self->item.points[0] = to_outer(self->world, from);
    self->item.points[1] = self->item.points[2] = to_outer(self->world, to);
    self->def->line(self->def->context, &self->item);
}

static inline void draw_on_to(pen *self, vec3 point)
{
    draw_line(self, self->at, point);
    self->at = point;
}

static inline bool draw_bend(void *context, double share, vec3 point)
{
    pen *self = context;
    draw_on_to(self, (vec3){vec2_mix(self->stroke.a, self->stroke.b, share), point.up});
    return true;
}

// From where the pen is, over the floor.
static inline void draw_over_floor(pen *self, vec2 to)
{
    self->stroke = (segment){self->at.plan, to};
    double up = self->floors ? wn_drape(self->floors, self->at, to, draw_bend, self) : self->at.up;
    draw_on_to(self, (vec3){to, up});
}

static inline void draw_level(pen *self, vec2 from, vec2 to)
{
    vec3 kept = self->at;
    self->at = walk_to(self->floors, kept, from);
    draw_over_floor(self, to);
    self->at = kept;
}

// draw_agents.c
void wn_draw_agent(pen *self, const agent *subject);

#endif
