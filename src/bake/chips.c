// Gathers the triangles and the obstacles near a tile, in an order that no history changes.
#include "bake/kiln.h"
#include "base/hash.h"

// A sphere stands in the level as round slabs, this many cells thick but within these numbers.
#define SLAB_CELLS 0.25
#define FEWEST_SLABS 8
#define MOST_SLABS 128

typedef struct gatherer {
    kiln *kiln;
    box region;
    uint32_t owner;
    chip_role role;
    prism solid;
} gatherer;

// Its room has been reserved.
static inline void add_chip(const gatherer *self, const vec3 given[3], float base)
{
    box bounds =
        box_include(box_of_segment((segment){given[0].plan, given[1].plan}), given[2].plan);
    if (!boxes_meet(bounds, self->region))
        return;
    const bake_rules *rules = &self->kiln->stock->rules;
    chip *added = &self->kiln->chips.items[self->kiln->chips.count++];
    bool is_floor = self->role == CHIP_GROUND && is_gentle(rules, given[0], given[1], given[2]);
    *added = (chip){.low = lesser(lesser(given[0].up, given[1].up), given[2].up),
                    .high = greater(greater(given[0].up, given[1].up), given[2].up),
                    .base = base,
                    .owner = self->owner,
                    .role = (uint8_t)(is_floor ? CHIP_FLOOR : self->role)};
    for (int i = 0; i < 3; i++)
        added->corners[i] = (vec3){to_grid(rules, given[i].plan), given[i].up};

    vec2 ab = vec2_sub(given[1].plan, given[0].plan), ac = vec2_sub(given[2].plan, given[0].plan);
    double area = vec2_cross(ab, ac);
    vec2 tilt = vec2_sub(vec2_scale(ab, given[2].up - given[0].up),
                         vec2_scale(ac, given[1].up - given[0].up));
    added->facing = (int8_t)((area > 0) - (area < 0));
    if (fabs(area) > square(ROUNDING))
        added->grade = vec2_scale(vec2_left(tilt), rules->cell / area);
}

static bool reserve_chips(kiln *self, uint32_t more)
{
    return kiln_got(self, array_reserve_more(&self->memory, &self->chips, more));
}

static bool list_facets(void *context, const facet *facets, uint32_t count)
{
    const gatherer *self = context;
    kiln *all = self->kiln;
    if (!kiln_got(all, array_reserve_more(&all->memory, &all->facets, count) &&
                           array_reserve_more(&all->memory, &all->facet_order, count)))
        return false;
    double blocks_per_unit = 0.25 / all->stock->rules.cell;
    for (const facet *each = facets; each < facets + count; each++) {
        uint32_t bits[9];
        uint64_t hash = 0;
        vec2 first = facet_corner(each, 0).plan;
        double area = vec2_cross(vec2_sub(facet_corner(each, 1).plan, first),
                                 vec2_sub(facet_corner(each, 2).plan, first));
        uint64_t kind = (uint64_t)(area > 0) + (area >= 0);
        vec2 block = vec2_scale(first, blocks_per_unit);
        uint64_t place = (uint64_t)(int64_t)block.y % 16 * 16 + (uint64_t)(int64_t)block.x % 16;
        memcpy(bits, each->corners, sizeof bits);
        for (int i = 0; i < 9; i++)
            hash += bits[i] * (GOLDEN_STEP * (uint64_t)(2 * i + 1) >> i);
        array_append(&all->facet_order,
                     (keyed){kind << 30 | place << 22 | hash_mix(hash) >> 42, all->facets.count});
        array_append(&all->facets, (listed_facet){each});
    }
    return true;
}

// An edit elsewhere can reorder a mesh's facets, so they are sorted by a hash of their corners.
static void add_mesh(gatherer *self, const soup *facets)
{
    kiln *all = self->kiln;
    all->facets.count = all->facet_order.count = 0;
    all->has_obstacle_mesh |= self->role == CHIP_OBSTACLE;
    if (!wn_soup_visit(facets, self->region, -ENDLESS, ENDLESS, list_facets, self) ||
        !kiln_got(all, wn_sort(&all->memory, &all->facet_order)) ||
        !reserve_chips(all, all->facets.count))
        return;
    for (uint32_t i = 0; i < all->facets.count; i++) {
        const facet *each = all->facets.items[all->facet_order.items[i].value].facet;
        add_chip(
            self,
            (const vec3[]){facet_corner(each, 0), facet_corner(each, 1), facet_corner(each, 2)},
            each->base);
    }
}

static bool add_curtain(void *context, segment edge)
{
    const gatherer *self = context;
    if (!reserve_chips(self->kiln, 1))
        return false;
    double bottom = greater(self->solid.bottom, -2 * MAX_REACH);
    double top = lesser(self->solid.top, 2 * MAX_REACH);
    add_chip(self, (const vec3[]){{edge.a, bottom}, {edge.b, bottom}, {edge.b, top}}, INFINITY);
    return true;
}

static void add_obstacle(gatherer *self, const shape *outline)
{
    const tolerance *limits = &self->kiln->stock->rules.tolerance;
    double wanted = 2 * outline->pad / (SLAB_CELLS * self->kiln->stock->rules.cell);
    int slabs = shape_is_ball(outline) ? (int)clamp(wanted, FEWEST_SLABS, MOST_SLABS) : 1;
    self->role = CHIP_CURTAIN;
    for (int i = 0; i < slabs; i++) {
        prism *solid = &self->solid;
        *solid = (prism){outline, outline->pad, outline->bottom, outline->top};
        if (slabs > 1) {
            double thickness = (outline->top - outline->bottom) / slabs;
            solid->bottom += i * thickness;
            solid->top = solid->bottom + thickness;
            if (!wn_shape_in_span(outline, limits, solid->bottom, solid->top, &solid->pad))
                continue;
        }
        wn_shape_trace_in(outline, solid->pad, self->region, add_curtain, self);
        if (outline->filled || solid->pad > 0)
            kiln_push(self->kiln, &self->kiln->prisms, *solid);
    }
}

static void add_object(gatherer *self, uint32_t slot)
{
    const stock *from = self->kiln->stock;
    const object *item = &from->store->objects.items[slot];
    bool is_ground = store_holds(from->store, slot, ID_GROUND);
    if (!is_ground && !item->is_post && !layer_in(from->rules.avoid, item->layer))
        return;
    self->owner = slot;
    self->role = is_ground ? CHIP_GROUND : CHIP_OBSTACLE;
    if (item->shape.soup)
        add_mesh(self, item->shape.soup);
    else if (!is_ground && boxes_meet(wn_shape_outer_bounds(&item->shape), self->region))
        add_obstacle(self, &item->shape);
}

// Fills `order` with the items of a tree that may meet the region, rising.
static bool list_near(kiln *self, const tree *items, box region)
{
    tree_walk walk;
    tree_walk_begin(&walk, items);
    self->order.count = 0;
    for (uint32_t item; (item = wn_tree_next_in_box(&walk, &region)) != NONE;) {
        if (!kiln_push(self, &self->order, (keyed){item, item}))
            return false;
    }
    return kiln_got(self, wn_sort(&self->memory, &self->order));
}

void wn_gather_chips(kiln *self)
{
    const stock *from = self->stock;
    tile_place place = self->tile->place;
    gatherer near = {.kiln = self, .region = wn_tile_surroundings(&from->rules, place, place)};
    self->chips.count = self->prisms.count = 0;
    self->has_obstacle_mesh = false;
    if (!list_near(self, &from->store->tree, near.region))
        return;
    for (uint32_t i = 0; i < self->order.count; i++)
        add_object(&near, self->order.items[i].value);

    if (!list_near(self, &from->tree, near.region) || !reserve_chips(self, self->order.count))
        return;
    near.role = CHIP_GROUND;
    for (uint32_t i = 0; i < self->order.count; i++) {
        const flat_facet *flat = &from->flats.items[self->order.items[i].value];
        near.owner = flat->owner;
        add_chip(&near, flat->corners, INFINITY);
    }
}
