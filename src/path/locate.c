#include "path/locate.h"

// In touches: how far toward its side an end is looked for.
#define SIDE_STEP 4

// In lattice steps: a point nearer than this to a wall is on it.
#define ON_WALL 2

// The most triangles in a crack.
#define CRACK_FACES 32

bool wn_is_in_crack(const mesh *mesh, uint32_t face)
{
    uint32_t faces[CRACK_FACES], count = 1;
    faces[0] = face;
    for (uint32_t i = 0; i < count; i++) {
        if (!mesh_is_sliver(mesh, faces[i]))
            return false;
        for (uint32_t side = 0; side < 3; side++) {
            uint32_t edge = edge_make(faces[i], side), at = 0;
            if (mesh_width(mesh, edge) == 0)
                continue;
            uint32_t next = edge_face(edge_twin(&mesh->net, edge));
            while (at < count && faces[at] != next)
                at++;
            if (at == CRACK_FACES)
                return false;
            faces[at] = next;
            count += at == count;
        }
    }
    return true;
}

static bool is_on_floor_of(const mesh *mesh, uint32_t face, vec3 point)
{
    vec3 own = mesh_point(mesh, face, point.plan);
    return mesh->surface ? is_at_floor(mesh->surface, own, point.up)
                         : is_level_with(&mesh->tolerance, point.up, own.up);
}

static uint32_t face_holding(const mesh *mesh, vec3 point)
{
    box around = box_around(point.plan, 0);
    tree_walk walk;
    tree_walk_begin(&walk, &mesh->tree);
    for (uint32_t face; (face = wn_tree_next_in_box(&walk, &around)) != NONE;) {
        if (wn_face_side(&mesh->net, face, point.plan) >= 0 && is_on_floor_of(mesh, face, point))
            return face;
    }
    return NONE;
}

static double clearance_at(planner *planner, uint32_t face, vec2 point, double reach)
{
    vec2 snapped = vec2_snap(point, FINE_LATTICE);
    mesh_line here = {{snapped, snapped}, face, 1, 0};
    wn_flood(planner, face, (segment){point, point}, reach);
    double least = square(reach);
    for (uint32_t i = 0; i < planner->walls.count; i++) {
        segment wall = edge_segment(&planner->mesh->net, planner->walls.items[i]);
        double own = segment_distance_squared(wall, point);
        if (own < least &&
            !is_wall_of_other_floor(planner->mesh, here, planner->walls.items[i], point))
            least = own;
    }
    return least < square(reach) ? sqrt(least) : reach;
}

static void push_place(planner *planner, place_list *places, place found)
{
    if (!planner->mesh->surface)
        found.up = mesh_sheet_height(planner->mesh, found.face);
    planner_push(planner, places, found);
}

// Adds a place whose stand-in is the nearest lattice point strictly inside one of `faces`.
static void add_place(planner *planner, place_list *places, place found, const uint32_t *faces,
                      uint32_t count)
{
    const triangulation *net = &planner->mesh->net;
    for (uint64_t steps = 0; (double)steps * FINE_LATTICE < MAX_REACH; steps = steps * 4 + 1) {
        for (uint32_t i = 0; i < count; i++) {
            vec2 on = wn_face_nearest(net, faces[i], found.point);
            vec2 inward = vec2_sub(face_centre(net, faces[i]), on);
            inward = vec2_limit(inward, (double)steps * FINE_LATTICE);
            found.inner = vec2_snap(vec2_add(on, inward), FINE_LATTICE);
            found.face = faces[i];
            if (wn_face_side(net, found.face, found.inner) > 0) {
                push_place(planner, places, found);
                return;
            }
        }
    }
}

// Away from walls any triangle will do. In a sliver the stand-in can stray further than a disc has
// room for, so a lattice point next to the place is taken, whichever triangle holds it.
static void add_open_place(planner *planner, place_list *places, place found, uint32_t face)
{
    const mesh *mesh = planner->mesh;
    static const vec2 steps[] = {{1, 0}, {0, 1}, {-1, -1}, {2, -1}, {-1, 2}, {-3, 1}, {2, 3}};
    found.inner = vec2_snap(found.point, FINE_LATTICE);
    found.face = face;
    if (wn_face_side(&mesh->net, face, found.inner) > 0) {
        push_place(planner, places, found);
        return;
    }
    add_place(planner, places, found, &face, 1);
    if (places->count > 0 &&
        vec2_distance_squared(places->items[0].inner, found.point) <= square(ROUNDING))
        return;
    for (size_t i = 0; i < sizeof steps / sizeof *steps; i++) {
        found.inner = vec2_along(vec2_snap(found.point, FINE_LATTICE), steps[i], FINE_LATTICE);
        found.face = face_holding(mesh, mesh_point(mesh, face, found.inner));
        if (found.face != NONE && wn_face_side(&mesh->net, found.face, found.inner) > 0) {
            places->count = 0;
            push_place(planner, places, found);
            return;
        }
    }
}

static double distance_to_face(const mesh *mesh, uint32_t face, vec2 point)
{
    return vec2_distance(wn_face_nearest(&mesh->net, face, point), point);
}

// Fills `planner->faces` with the triangles that touch the point on the same side as `first`.
static void gather_side(planner *planner, uint32_t first, vec2 point, double touch)
{
    const triangulation *net = &planner->mesh->net;
    planner->faces.count = 0;
    planner_push(planner, &planner->faces, first);
    for (uint32_t i = 0; i < planner->faces.count; i++) {
        for (uint32_t side = 0; side < 3; side++) {
            uint32_t edge = edge_make(planner->faces.items[i], side);
            if (mesh_width(planner->mesh, edge) > 0 &&
                segment_distance_squared(edge_segment(net, edge), point) <= square(touch) &&
                marks_add(&planner->flooded, edge_face(edge_twin(net, edge))))
                planner_push(planner, &planner->faces, edge_face(edge_twin(net, edge)));
        }
    }
}

static double distance_to_side(const planner *planner, vec2 point)
{
    double least = ENDLESS;
    for (uint32_t i = 0; i < planner->faces.count; i++)
        least = lesser(least, distance_to_face(planner->mesh, planner->faces.items[i], point));
    return least;
}

static void locate_on_walls(planner *planner, trip_end end, place_list *places)
{
    const mesh *mesh = planner->mesh;
    vec2 point = end.point.plan;
    double touch = touch_at(&mesh->tolerance, point), best = ENDLESS;
    vec2 hint = vec2_along(point, end.side, SIDE_STEP * touch);
    if (!planner_got(planner,
                     marks_reset(planner->memory, &planner->flooded, mesh->net.triangles.count)))
        return;

    box around = box_around(point, touch);
    tree_walk walk;
    tree_walk_begin(&walk, &mesh->tree);
    for (uint32_t face; (face = wn_tree_next_in_box(&walk, &around)) != NONE;) {
        if (distance_to_face(mesh, face, point) > touch || !is_on_floor_of(mesh, face, end.point) ||
            wn_is_in_crack(mesh, face) || !marks_add(&planner->flooded, face))
            continue;
        gather_side(planner, face, point, touch);
        if (!vec2_equal(hint, point)) {
            double miss = distance_to_side(planner, hint);
            if (miss >= best)
                continue;
            best = miss;
            places->count = 0;
        }
        add_place(planner, places, (place){.point = point, .up = end.point.up},
                  planner->faces.items, planner->faces.count);
    }
}

// With `from`, a disc is not placed where it is plainly out of reach of those.
static void locate(planner *planner, trip_end end, const place_list *from, place_list *places)
{
    const tolerance *limits = &planner->mesh->tolerance;
    vec2 point = end.point.plan;
    places->count = 0;

    uint32_t face =
        face_holding(planner->mesh, (vec3){vec2_snap(point, FINE_LATTICE), end.point.up});
    place found = {.point = point, .up = end.point.up};

    if (planner->radius > 0) {
        if (face == NONE || (from && !wn_in_reach(planner, from, face)))
            return;
        found.clearance = clearance_at(planner, face, point, planner->radius);
        if (found.clearance >= fit_radius(limits, point, planner->radius))
            add_open_place(planner, places, found, face);
        return;
    }
    bool has_side = !vec2_equal(end.side, (vec2){0, 0});
    double near = has_side ? touch_at(limits, point) : ON_WALL * limits->lattice;
    if (face != NONE && clearance_at(planner, face, point, near) >= near &&
        !wn_is_in_crack(planner->mesh, face))
        add_open_place(planner, places, found, face);
    else
        locate_on_walls(planner, end, places);
}

void wn_locate(planner *planner, trip_end end, place_list *places)
{
    locate(planner, end, NULL, places);
}

void wn_locate_in_reach(planner *planner, trip_end end, const place_list *from, place_list *places)
{
    locate(planner, end, from, places);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < places->count; i++) {
        if (!from || wn_in_reach(planner, from, places->items[i].face))
            places->items[kept++] = places->items[i];
    }
    places->count = kept;
}

void wn_locate_or_move(planner *planner, trip_end end, place_list *places)
{
    wn_locate(planner, end, places);
    if (places->count == 0 && wn_nearest_fit(planner, on_its_side(planner, end), NULL, &end.point))
        wn_locate(planner, (trip_end){.point = end.point}, places);
}

bool wn_in_reach(planner *planner, const place_list *places, uint32_t face)
{
    for (uint32_t i = 0; i < places->count; i++) {
        if (wn_faces_joined(planner, places->items[i].face, face))
            return true;
    }
    return false;
}

bool wn_fits_in_reach(planner *planner, vec3 point, const place_list *from)
{
    wn_locate_in_reach(planner, (trip_end){.point = point}, from, &planner->probes);
    return planner->probes.count > 0;
}

trip_end wn_end_of(const planner *planner, const place *place)
{
    const mesh *mesh = planner->mesh;
    trip_end end = {.point = place_position(place)};
    if (planner->radius > 0)
        return end;
    double touch = touch_at(&mesh->tolerance, place->point);
    for (uint32_t side = 0; side < 3; side++) {
        segment ends = edge_segment(&mesh->net, edge_make(place->face, side));
        if (segment_distance_squared(ends, place->point) <= square(touch))
            end.side = vec2_add(end.side, vec2_left(vec2_toward(ends.a, ends.b)));
    }
    end.side = vec2_unit(end.side);
    return end;
}

trip_end wn_exact_end_of(const planner *planner, const place *place)
{
    trip_end end = wn_end_of(planner, place);
    if (planner->mesh->surface)
        end.point.up = wn_stand(planner->mesh->surface, end.point);
    return end;
}
