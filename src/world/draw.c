// Debug drawing of the mesh and the objects.
#include "agent/body.h"
#include "geometry/trig.h"
#include "mesh/relief.h"
#include "path/locate.h"
#include "world/checks.h"
#include "world/pen.h"

#define WALKABLE_COLOR 0x8FB8A040u
#define MESH_COLOR 0x8FA0A880u
#define WALL_COLOR 0x37474FFFu
#define REACH_COLOR 0x4FA3C7FFu
#define OBSTACLE_COLOR 0x78909CFFu
#define DEAR_COLOR 0xA9783CFFu
#define CHEAP_COLOR 0x5B8FC9FFu
#define LINK_COLOR 0xC2479BFFu
#define DISABLED_COLOR 0x78909C60u

#define OBSTACLE_SIDES 64

static vec3 vertex_point(const mesh *surface, uint32_t vertex)
{
    const triangulation *net = &surface->net;
    return mesh_point(surface, edge_face(net->vertex_edges.items[vertex]),
                      net->points.items[vertex]);
}

// The floor is followed a little inside the edge's triangle.
static void draw_edge(pen *self, const mesh *surface, uint32_t edge)
{
    segment ends = self->stroke = edge_segment(&surface->net, edge);
    vec2 inward = vec2_left(vec2_sub(ends.b, ends.a));
    self->at = vertex_point(surface, edge_origin(&surface->net, edge));
    if (self->floors)
        wn_drape(self->floors, (vec3){step_aside(surface, ends.a, inward), self->at.up},
                 step_aside(surface, ends.b, inward), draw_bend, self);
    draw_on_to(self, vertex_point(surface, edge_end(&surface->net, edge)));
}

static void draw_triangle(void *context, const vec3 corners[3])
{
    pen *self = context;
    for (int i = 0; i < 3; i++)
        self->item.points[i] = to_outer(self->world, corners[i]);
    self->def->triangle(self->def->context, &self->item);
}

static void draw_walkable(pen *self, const mesh *surface)
{
    for (uint32_t face = 0; face < surface->net.triangles.count; face++)
        wn_mesh_visit_relief(surface, face, draw_triangle, self);
}

static void draw_edges(pen *self, const mesh *surface, bool walls)
{
    for (uint32_t face = 0; face < surface->net.triangles.count; face++) {
        for (uint32_t side = 0; side < 3; side++) {
            uint32_t edge = edge_make(face, side), twin = edge_twin(&surface->net, edge);
            if (walls ? twin == NONE : twin != NONE && edge < twin)
                draw_edge(self, surface, edge);
        }
    }
}

static void draw_region(pen *self, planner *finder)
{
    const mesh *surface = finder->mesh;
    for (uint32_t face = 0; face < surface->net.triangles.count; face++) {
        if (!wn_in_reach(finder, &finder->starts, face))
            continue;
        for (uint32_t side = 0; side < 3; side++) {
            uint32_t edge = edge_make(face, side), twin = edge_twin(&surface->net, edge);
            if (twin == NONE || !wn_in_reach(finder, &finder->starts, edge_face(twin)))
                draw_edge(self, surface, edge);
        }
    }
}

static bool draw_reach(pen *self, wend_world *world, const mesh *surface, const agent *subject)
{
    planner *finder = &world->planner;
    wn_planner_begin(finder, surface, body_of(&subject->def, &world->store).radius);
    wn_locate_or_move(finder, (trip_end){.point = subject->position}, &finder->starts);
    if (!finder->out_of_memory)
        draw_region(self, finder);
    return !finder->out_of_memory;
}

typedef struct outliner {
    pen *pen;
    double bottom, top;
} outliner;

static bool draw_side(void *context, segment edge)
{
    const outliner *self = context;
    draw_line(self->pen, (vec3){edge.a, self->bottom}, (vec3){edge.b, self->bottom});
    if (self->top > self->bottom) {
        draw_line(self->pen, (vec3){edge.a, self->top}, (vec3){edge.b, self->top});
        draw_line(self->pen, (vec3){edge.a, self->bottom}, (vec3){edge.a, self->top});
    }
    return true;
}

static void draw_bounds(outliner *sides, box bounds)
{
    const vec2 corners[] = {
        bounds.low, {bounds.high.x, bounds.low.y}, bounds.high, {bounds.low.x, bounds.high.y}};
    for (int i = 0; i < 4; i++)
        draw_side(sides, (segment){corners[i], corners[(i + 1) % 4]});
}

// A shape with no bottom starts on the lowest floor, and one with no top is drawn flat.
static void draw_object(pen *self, const store *all, uint32_t slot)
{
    const store *ground = &self->world->store;
    double floor = ground->floor_heights.count > 0 ? ground->floor_heights.items[0] : 0;
    const object *subject = &all->objects.items[slot];
    const shape *solid = &subject->shape;
    outliner sides = {self, solid->bottom == -ENDLESS ? lesser(floor, solid->top) : solid->bottom,
                      solid->top};
    if (shape_is_ball(solid))
        sides.bottom = (solid->bottom + solid->top) / 2;
    if (shape_is_ball(solid) || solid->top == ENDLESS)
        sides.top = sides.bottom;
    self->item.object = ids_at(&all->ids, slot);
    self->item.layer = (int32_t)subject->layer;
    self->item.kind = solid->kind;
    self->item.cost = subject->area.cost;
    if (self->item.part == WEND_DRAW_AREAS)
        self->item.color = subject->area.cost < 1 ? CHEAP_COLOR : DEAR_COLOR;
    if (solid->soup)
        draw_bounds(&sides, solid->bounds);
    else
        wn_shape_trace(solid, solid->pad, OBSTACLE_SIDES, draw_side, &sides);
}

static void draw_objects(pen *self, const store *all, id_kind kind)
{
    bool off = self->item.part == WEND_DRAW_DISABLED;
    for (uint32_t slot = 0; slot < all->objects.count; slot++) {
        if (store_holds(all, slot, kind) && all->objects.items[slot].off == off)
            draw_object(self, all, slot);
    }
}

// The barbs stand to either side on the ground plane, or along x for a link that goes straight up.
static void draw_arrowhead(pen *self, vec3 tail, vec3 tip)
{
    double span = vec3_distance(tail, tip), run = vec2_distance(tail.plan, tip.plan);
    if (span == 0)
        return;
    double length = lesser(ARROW_METRES * world_unit(self->world), span / 3);
    vec2 back = vec2_sub(tail.plan, tip.plan);
    vec2 across = run > 0 ? (vec2){-back.y / run, back.x / run} : (vec2){1, 0};
    vec3 base = {vec2_along(tip.plan, back, length / span),
                 tip.up + (tail.up - tip.up) * length / span};
    for (int side = -1; side <= 1; side += 2)
        draw_line(self, (vec3){vec2_along(base.plan, across, side * length / 2), base.up}, tip);
}

static void draw_links(pen *self, const link_set *all)
{
    bool off = self->item.part == WEND_DRAW_DISABLED;
    self->item.kind = 0;
    self->item.flags = WEND_DRAW_ON_LINK;
    for (uint32_t slot = 0; slot < all->links.count; slot++) {
        const shortcut *link = &all->links.items[slot];
        self->item.object = ids_at(&all->ids, slot);
        if (!self->item.object || link->off != off)
            continue;
        self->item.layer = link->def.layer;
        self->item.cost = to_float(link->cost);
        draw_line(self, link->ends[0], link->ends[1]);
        draw_arrowhead(self, link->ends[0], link->ends[1]);
        if (link->def.both_ways)
            draw_arrowhead(self, link->ends[1], link->ends[0]);
    }
    self->item.flags = 0;
}

static void draw_contents(pen *self)
{
    const wend_world *world = self->world;
    if (take_up(self, WEND_DRAW_AREAS, DEAR_COLOR))
        draw_objects(self, &world->areas, ID_AREA);
    if (take_up(self, WEND_DRAW_DISABLED, DISABLED_COLOR)) {
        draw_objects(self, &world->store, ID_GROUND);
        draw_objects(self, &world->areas, ID_AREA);
        draw_objects(self, &world->store, ID_OBSTACLE);
        draw_links(self, &world->links);
    }
    if (take_up(self, WEND_DRAW_OBSTACLES, OBSTACLE_COLOR))
        draw_objects(self, &world->store, ID_OBSTACLE);
    if (take_up(self, WEND_DRAW_LINKS, LINK_COLOR))
        draw_links(self, &world->links);
    self->item = (wend_draw_item){0};
}

wend_status wend_world_draw(wend_world *world, const wend_draw_def *def)
{
    if (!world || !wn_check_options(&world->error, def, sizeof *def, "wend_draw_def"))
        return wend_world_status(world);
    const agent *subject = def->agent ? wn_world_agent(world, def->agent) : NULL;
    if (def->agent && !subject)
        return world->error.status;
    const profile *seen = subject ? wn_world_profile(world, subject->profile, &world->error)
                                  : wn_world_named_profile(world, def->profile, &world->error);
    if (!seen)
        return world->error.status;

    if (def->parts & WEND_DRAW_TRIANGLES && def->triangle)
        wn_draw_triangles(world, def);
    pen self = {.world = world, .def = def, .floors = seen->mesh.surface};
    if (take_up(&self, WEND_DRAW_WALKABLE, WALKABLE_COLOR))
        draw_walkable(&self, &seen->mesh);
    if (take_up(&self, WEND_DRAW_MESH, MESH_COLOR))
        draw_edges(&self, &seen->mesh, false);
    if (take_up(&self, WEND_DRAW_WALLS, WALL_COLOR))
        draw_edges(&self, &seen->mesh, true);
    if (subject && take_up(&self, WEND_DRAW_REACH, REACH_COLOR) &&
        !draw_reach(&self, world, &seen->mesh, subject))
        return wn_report(&world->error, WEND_ERROR_MEMORY);
    draw_contents(&self);
    for (uint32_t slot = 0; slot < world->agents.count; slot++) {
        self.item.object = ids_at(&world->agent_ids, slot);
        if (self.item.object)
            wn_draw_agent(&self, &world->agents.items[slot]);
    }
    return WEND_OK;
}
