// The nearest point where a disc fits.
//
// Unless it lies right under the target, that point is on the offset outline: on a line beside a
// wall or a circle round a corner, either nearest to the target or where two of them cross.
#include "base/heap.h"
#include "path/locate.h"

// In lattice steps: distances that differ by less are equal.
#define TIE 4

// No point of a triangle is further from a vertex than this share of its longest edge.
#define DEEPEST_SHARE 0.57736

// After this many triangles that are out of reach, as many of those in reach are listed.
#define FIRST_PATIENCE 12
#define PATIENCE_GROWTH 4

typedef struct nearest_finder {
    planner *planner;
    const place_list *from;
    vec3 target;
    double tie;
    uint32_t face;        // that is being searched
    uint32_t vertex;      // that starts the wall which is
    uint32_t last_cutter; // its place among the neighbours
    vec3 best;
    double distance; // to `best`, or the limit
    bool found;
} nearest_finder;

// On stairs a rough height may be that of the next step, which would pick the wrong point.
static vec3 point_on(const mesh *mesh, uint32_t face, vec2 point)
{
    vec3 found = mesh_point(mesh, face, point);
    return (vec3){point, mesh->surface ? wn_stand(mesh->surface, found) : found.up};
}

static double distance_to(const nearest_finder *self, vec2 point)
{
    // The height takes longer to find than to rule out.
    double least = vec2_distance(point, self->target.plan);
    if (least > self->distance + self->tie)
        return least;
    const surface *floors = self->planner->mesh->surface;
    vec3 at = mesh_point(self->planner->mesh, self->face, point);
    double rough = vec3_distance(at, self->target);
    if (!floors || rough > self->distance + self->tie + same_floor_gap(&floors->rules))
        return rough;
    return vec3_distance((vec3){point, wn_stand(floors, at)}, self->target);
}

static bool could_win(const nearest_finder *self, vec2 point)
{
    return distance_to(self, point) <= self->distance + self->tie;
}

static bool wins(const nearest_finder *self, vec2 point)
{
    if (distance_to(self, point) < self->distance - (self->from ? self->tie : 0))
        return true;
    if (!self->from || !could_win(self, point))
        return false;
    if (!self->found)
        return true;
    // Along one wall the distance hardly changes near its least, which is no tie.
    vec2 start = self->from->items[0].point;
    double apart = 2 * sqrt(self->tie * (self->distance + self->tie));
    return vec2_distance(point, self->best.plan) > 2 * apart
               ? vec2_distance(point, start) < vec2_distance(self->best.plan, start)
               : distance_to(self, point) < self->distance;
}

static void take(nearest_finder *self, vec3 point)
{
    self->best = point;
    self->distance = vec3_distance(point, self->target);
    self->found = true;
}

// Beyond a ledge, a point may turn out to be on the floor below.
static void take_if_it_fits(nearest_finder *self, vec2 point)
{
    planner *planner = self->planner;
    if (!wn_fits_in_reach(planner, mesh_point(planner->mesh, self->face, point), self->from))
        return;
    vec3 found = point_on(planner->mesh, planner->probes.items[0].face, point);
    if (vec3_distance(found, self->target) <= self->distance + self->tie)
        take(self, found);
}

// For a point. On a low ledge it may be found again on the floor beyond, and then it is of no use.
static void take_on_face(nearest_finder *self, vec2 point)
{
    planner *planner = self->planner;
    vec3 found = point_on(planner->mesh, self->face, point);
    bool is_found = !planner->mesh->surface;
    if (!is_found)
        wn_locate(planner, (trip_end){.point = found}, &planner->probes);
    for (uint32_t i = 0; !is_found && i < planner->probes.count; i++)
        is_found = !self->from || wn_in_reach(planner, self->from, planner->probes.items[i].face);
    if (is_found)
        take(self, found);
}

// Whether a wall is plainly on the floor that is being searched.
static bool is_beside(const nearest_finder *self, uint32_t wall)
{
    const mesh *mesh = self->planner->mesh;
    return !mesh->surface ||
           are_one_floor(mesh->surface, mesh->ups.items[edge_origin(&mesh->net, wall)],
                         mesh->ups.items[self->vertex]);
}

// Most candidates are cut off by a neighbour, and often by the one that cut off the last.
static bool is_cut_off(nearest_finder *self, vec2 point)
{
    planner *planner = self->planner;
    double fit = fit_radius(&planner->mesh->tolerance, point, planner->radius);
    const uint32_t *walls = planner->neighbours.items;
    for (uint32_t i = 0, count = planner->neighbours.count; i < count; i++) {
        uint32_t at =
            self->last_cutter + i < count ? self->last_cutter + i : self->last_cutter + i - count;
        if (segment_distance_squared(edge_segment(&planner->mesh->net, walls[at]), point) <
                square(fit) &&
            is_beside(self, walls[at])) {
            self->last_cutter = at;
            return true;
        }
    }
    return false;
}

// Returns whether the point is now the best.
static bool consider(nearest_finder *self, vec2 point)
{
    if (vec2_distance_squared(point, self->target.plan) > square(self->distance + self->tie) ||
        is_cut_off(self, point) || !wins(self, point))
        return false;
    take_if_it_fits(self, point);
    return self->found && vec2_equal(self->best.plan, point);
}

static segment offset_line(const planner *planner, uint32_t wall)
{
    segment ends = edge_segment(&planner->mesh->net, wall);
    vec2 along = vec2_sub(ends.b, ends.a);
    vec2 offset = vec2_scale(vec2_left(along), planner->radius / vec2_length(along));
    return (segment){vec2_add(ends.a, offset), vec2_add(ends.b, offset)};
}

static bool starts_at_a_corner(const mesh *mesh, uint32_t wall)
{
    return mesh->corners.items[edge_origin(&mesh->net, wall)];
}

static void cross_line_with(nearest_finder *self, vec2 start, vec2 along, double length,
                            uint32_t wall)
{
    const planner *planner = self->planner;
    double places[3] = {-1, -1, -1};

    segment other = edge_segment(&planner->mesh->net, wall);
    vec2 corner = vec2_sub(other.a, start), other_along = vec2_sub(other.b, other.a);
    if (vec2_cross(along, other_along) != 0)
        places[0] = (vec2_cross(corner, other_along) - planner->radius * vec2_length(other_along)) /
                    vec2_cross(along, other_along);

    double room = square(planner->radius) - square(vec2_cross(along, corner));
    if (room >= 0 && starts_at_a_corner(planner->mesh, wall)) {
        places[1] = vec2_dot(along, corner) - sqrt(room);
        places[2] = vec2_dot(along, corner) + sqrt(room);
    }
    for (int i = 0; i < 3; i++) {
        if (places[i] >= -ROUNDING && places[i] <= length + ROUNDING)
            consider(self, vec2_along(start, along, places[i]));
    }
}

static void cross_circle_with(nearest_finder *self, vec2 centre, uint32_t wall)
{
    const planner *planner = self->planner;
    vec2 other = edge_segment(&planner->mesh->net, wall).a;
    double room = square(planner->radius) - vec2_distance_squared(centre, other) / 4;
    if (room < 0 || vec2_equal(centre, other) || !starts_at_a_corner(planner->mesh, wall))
        return;
    vec2 aside = vec2_scale(vec2_left(vec2_toward(centre, other)), sqrt(room));
    consider(self, vec2_add(vec2_mix(centre, other, 0.5), aside));
    consider(self, vec2_sub(vec2_mix(centre, other, 0.5), aside));
}

static void keep_walls(planner *planner, index_list *kept)
{
    kept->count = 0;
    planner_got(planner,
                array_extend(planner->memory, kept, planner->walls.items, planner->walls.count));
}

// The point of the arc round a wall's start that is nearest to the target.
static vec2 nearest_on_arc(const nearest_finder *self, uint32_t wall, segment line)
{
    const triangulation *net = &self->planner->mesh->net;
    uint32_t spoke = wall;
    while (edge_turn_left(net, spoke) != NONE)
        spoke = edge_turn_left(net, spoke);
    segment in = edge_segment(net, edge_previous(spoke)), out = edge_segment(net, wall);
    vec2 target = self->target.plan, offset = vec2_sub(target, out.a);
    if (vec2_dot(offset, vec2_sub(in.b, in.a)) > 0 && vec2_dot(offset, vec2_sub(out.b, out.a)) < 0)
        return vec2_along(out.a, vec2_unit(offset), self->planner->radius);
    vec2 before = offset_line(self->planner, edge_previous(spoke)).b;
    return vec2_distance_squared(before, target) < vec2_distance_squared(line.a, target) ? before
                                                                                         : line.a;
}

// Whether anything within the radius of a wall could win.
static bool is_near_enough(const nearest_finder *self, uint32_t wall)
{
    return segment_distance_squared(edge_segment(&self->planner->mesh->net, wall),
                                    self->target.plan) <=
           square(self->distance + self->tie + self->planner->radius);
}

// Lists the walls that a disc which touches one may also touch, at a point that could win.
static void list_neighbours(nearest_finder *self, uint32_t wall, segment around, double reach)
{
    planner *planner = self->planner;
    wn_flood(planner, edge_face(wall), around, reach);
    keep_walls(planner, &planner->neighbours);
    uint32_t kept = 0, *walls = planner->neighbours.items;
    for (uint32_t i = 0; i < planner->neighbours.count; i++) {
        walls[kept] = walls[i];
        kept += is_near_enough(self, walls[i]);
    }
    planner->neighbours.count = kept;
    self->last_cutter = 0;
}

// Searches the line beside a wall, and the circle round its start.
static void search_wall(nearest_finder *self, uint32_t wall)
{
    planner *planner = self->planner;
    self->face = edge_face(wall);
    self->vertex = edge_origin(&planner->mesh->net, wall);
    segment ends = edge_segment(&planner->mesh->net, wall), line = offset_line(planner, wall);
    vec2 on_line = segment_nearest(line, self->target.plan);
    bool is_corner = starts_at_a_corner(planner->mesh, wall);
    vec2 on_circle = is_corner ? nearest_on_arc(self, wall, line) : line.a;
    bool try_line = could_win(self, on_line), try_circle = is_corner && could_win(self, on_circle);
    if (try_circle)
        list_neighbours(self, wall, try_line ? ends : (segment){ends.a, ends.a},
                        2 * planner->radius);
    else if (try_line)
        list_neighbours(self, wall, line, planner->radius + ROUNDING);
    else
        return;
    // On level ground, no crossing can beat the nearest point of its line, or of its arc.
    bool is_level = !planner->mesh->surface && !vec2_equal(ends.a, self->target.plan);
    try_line = try_line && !(consider(self, on_line) && is_level);
    try_circle = try_circle && !(consider(self, on_circle) && is_level);
    vec2 along = vec2_toward(line.a, line.b);
    double length = vec2_distance(line.a, line.b);
    for (uint32_t i = 0; i < planner->neighbours.count; i++) {

        if (planner->neighbours.items[i] == wall)
            continue;
        if (try_line)
            cross_line_with(self, line.a, along, length, planner->neighbours.items[i]);
        if (try_circle)
            cross_circle_with(self, ends.a, planner->neighbours.items[i]);
    }
}

static void search_face(nearest_finder *self, uint32_t face)
{
    planner *planner = self->planner;
    const triangulation *net = &planner->mesh->net;
    uint32_t longest = face_longest_edge(net, face);
    segment base = edge_segment(net, longest);
    double length = edge_length(net, longest);
    if (length * DEEPEST_SHARE < fit_radius(&planner->mesh->tolerance, base.a, planner->radius))
        return;
    if (wn_face_side(net, face, self->target.plan) >= 0)
        take_if_it_fits(self, self->target.plan);

    wn_flood(planner, face, base, 2 * face_area(net, face) / length + planner->radius);
    keep_walls(planner, &planner->untried);
    uint32_t *walls = planner->untried.items, count = 0;
    for (uint32_t i = 0; i < planner->untried.count; i++) {
        walls[count] = walls[i];
        count += marks_add(&planner->tried, edge_origin(net, walls[i]));
    }
    for (uint32_t i = 0; i < count; i++) {
        if (is_near_enough(self, walls[i]))
            search_wall(self, walls[i]);
    }
}

static void try_face(nearest_finder *self, uint32_t face)
{
    const mesh *mesh = self->planner->mesh;
    self->face = face;
    vec2 nearest = wn_face_nearest(&mesh->net, face, self->target.plan);
    if (self->planner->radius > 0 && could_win(self, nearest))
        search_face(self, face);
    else if (self->planner->radius == 0 && wins(self, nearest) && !wn_is_in_crack(mesh, face))
        take_on_face(self, nearest);
}

// On the ground plane: nothing further off can win.
static double reach_squared(const nearest_finder *self)
{
    const mesh *mesh = self->planner->mesh;
    double least_climb = self->target.up - clamp(self->target.up, mesh->lowest, mesh->highest);
    return square(self->distance + self->tie) - square(least_climb);
}

// Tries all the triangles that are in reach, nearest first, unless there are more than `most`.
static bool search_region(nearest_finder *self, uint32_t most)
{
    planner *planner = self->planner;
    keyed_list *ranked = &planner->ranked;
    if (!wn_flood_region(planner, self->from, most))
        return false;
    ranked->count = 0;
    for (uint32_t i = 0; i < planner->faces.count; i++) {
        uint32_t face = planner->faces.items[i];
        vec2 nearest = box_nearest(face_bounds(&planner->mesh->net, face), self->target.plan);
        keyed entry = {sort_key(vec2_distance_squared(nearest, self->target.plan)), face};
        planner_got(planner, heap_push(planner->memory, ranked, entry));
    }
    while (ranked->count > 0 && number_of_key(ranked->items[0].key) <= reach_squared(self) &&
           !planner->out_of_memory)
        try_face(self, heap_pop(ranked).value);
    return true;
}

// Goes outward from the target. Should most of what it meets be out of reach, the triangles that
// are in reach may be the fewer.
static void search_tree(nearest_finder *self)
{
    planner *planner = self->planner;
    const mesh *mesh = planner->mesh;
    bool has_region = self->from && self->from->count == 1 && planner->surveyed;
    uint32_t region =
        has_region ? mesh_region(mesh, self->from->items[0].face, planner->width) : NONE;
    uint32_t misses = 0, patience = FIRST_PATIENCE;
    tree_walk walk;
    tree_walk_begin(&walk, &mesh->tree);
    for (uint32_t face;
         !planner->out_of_memory &&
         (face = wn_tree_next_near(&walk, self->target.plan, reach_squared(self))) != NONE;) {
        planner->work += WORK_OF_FACE;
        if (!self->from || (has_region ? mesh_region(mesh, face, planner->width) == region
                                       : wn_in_reach(planner, self->from, face))) {
            try_face(self, face);
        } else if (++misses == patience) {
            if (search_region(self, patience))
                return;
            patience *= PATIENCE_GROWTH;
        }
    }
}

bool wn_nearest_fit_within(planner *planner, vec3 target, const place_list *from, double limit,
                           vec3 *found)
{
    const mesh *mesh = planner->mesh;
    nearest_finder self = {.planner = planner,
                           .from = from,
                           .target = target,
                           .tie = TIE * mesh->tolerance.lattice,
                           .distance = limit};
    if (!planner_got(planner,
                     marks_reset(planner->memory, &planner->tried, mesh->net.points.count)))
        return false;
    if (from) {
        self.face = from->items[0].face;
        if (could_win(&self, from->items[0].point))
            take(&self, place_position(from->items));
    }

    search_tree(&self);
    *found = self.best;
    return self.found;
}

bool wn_nearest_fit(planner *planner, vec3 target, const place_list *from, vec3 *found)
{
    return wn_nearest_fit_within(planner, target, from, ENDLESS, found);
}
