// Debug drawing of agents, and of what they mean to do.
#include "agent/body.h"
#include "geometry/trig.h"
#include "world/pen.h"

#define AGENT_COLOR 0xF2A03DFFu
#define ROUTE_COLOR 0x2E9E6BFFu
#define FEELER_COLOR 0xE0C020FFu
#define NORMAL_COLOR 0xC040C0FFu
#define LEFT_LEG_COLOR 0xFF0000FFu
#define RIGHT_LEG_COLOR 0x0000FFFFu

#define DISC_SIDES 24

static void draw_body(pen *self, const agent *subject)
{
    vec2 at = subject->position.plan, step = wn_direction_of(2 * PI / DISC_SIDES);
    vec2 forward = wn_direction_of(subject->heading);
    vec2 spoke = vec2_scale(forward, subject->def.radius);
    for (int i = 0; i < DISC_SIDES && subject->def.radius > 0; i++) {
        vec2 next = vec2_rotate(spoke, step);
        draw_level(self, vec2_add(at, spoke), vec2_add(at, next));
        spoke = next;
    }
    double length =
        subject->def.radius > 0 ? subject->def.radius : ARROW_METRES * world_unit(self->world);
    draw_level(self, at, vec2_along(at, forward, length));
}

// A link that the agent is on leads to the route's next point, unless it has no route left.
static void draw_route(pen *self, const agent *subject)
{
    vec3 from = subject->position, to = agent_footing(subject);
    self->item.flags = WEND_DRAW_ON_LINK;
    if (subject->on_link && subject->route.count == 0)
        draw_line(self, from, to);
    for (uint32_t i = subject->next; i < subject->route.count; i++) {
        const hop *landed = agent_hop_to(subject, i);
        to = (vec3){subject->route.items[i], landed ? landed->far_up : to.up};
        self->item.flags =
            landed || (subject->on_link && i == subject->next) ? WEND_DRAW_ON_LINK : 0;
        if (self->item.flags)
            draw_on_to(self, to);
        else
            draw_over_floor(self, to.plan);
    }
    self->at = from;
    self->item.flags = 0;
}

static void draw_feeler(pen *self, const feeler *felt)
{
    if (!vec2_equal(vec2_of(felt->from), vec2_of(felt->to)) &&
        take_up(self, WEND_DRAW_FEELERS, FEELER_COLOR))
        draw_level(self, vec2_of(felt->from), vec2_of(felt->to));
    if (!vec2_equal(vec2_of(felt->normal), (vec2){0, 0}) &&
        take_up(self, WEND_DRAW_NORMALS, NORMAL_COLOR))
        draw_level(self, vec2_of(felt->point),
                   vec2_along(vec2_of(felt->point), vec2_of(felt->normal),
                              2 * ARROW_METRES * world_unit(self->world)));
}

void wn_draw_agent(pen *self, const agent *subject)
{
    self->floors = agent_surface(subject);
    self->at = subject->position;
    for (uint32_t i = 0; i < subject->tried.count; i++) {
        const tried_way *way = &subject->tried.items[i];
        if (way->shown_until > self->world->time &&
            take_up(self, WEND_DRAW_LEGS, way->left ? LEFT_LEG_COLOR : RIGHT_LEG_COLOR)) {
            draw_level(self, way->from, way->via);
            draw_level(self, way->via, way->to);
        }
    }
    if (take_up(self, WEND_DRAW_ROUTES, ROUTE_COLOR))
        draw_route(self, subject);
    draw_feeler(self, &subject->feeler);
    if (take_up(self, WEND_DRAW_AGENTS, AGENT_COLOR))
        draw_body(self, subject);
}
