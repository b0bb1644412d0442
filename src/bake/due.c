// Finds the tiles to bake. Only those under a floor are listed, so a stray triangle far away costs
// one tile.
#include "bake/stock.h"
#include "base/hash.h"
#include "base/sort.h"

// In cells: a node this near to a floor can have it, across a crack.
#define MARGIN 1.25

typedef struct lister {
    const stock *stock;
    memory *memory;
    tile_list *due;
    index_list table; // of `due`, by open addressing
    tile_place first, last;
    wend_status status;
} lister;

static uint32_t *find_slot(const lister *self, tile_place place)
{
    uint32_t mask = self->table.count - 1;
    uint32_t at = (uint32_t)hash_add((uint64_t)place.x << 32, (uint64_t)place.y) & mask;
    for (; self->table.items[at] != NONE; at = (at + 1) & mask) {
        tile_place held = self->due->items[self->table.items[at]].place;
        if (held.x == place.x && held.y == place.y)
            break;
    }
    return &self->table.items[at];
}

static bool make_room(lister *self)
{
    if (self->table.count > 2 * self->due->count)
        return true;
    if (!array_resize(self->memory, &self->table, self->table.count ? 4 * self->table.count : 64))
        return false;
    memset(self->table.items, 0xFF, self->table.count * sizeof *self->table.items);
    for (uint32_t i = 0; i < self->due->count; i++)
        *find_slot(self, self->due->items[i].place) = i;
    return true;
}

static bool list(lister *self, tile_place place)
{
    if (!make_room(self) || !array_reserve_more(self->memory, self->due, 1)) {
        self->status = WEND_ERROR_MEMORY;
        return false;
    }
    uint32_t *slot = find_slot(self, place);
    if (*slot == NONE)
        *slot = array_append(self->due, (tile){.place = place});
    if (self->due->count > MOST_TILES)
        self->status = WEND_ERROR_LIMIT;
    return self->status == WEND_OK;
}

static int64_t tile_within(double coordinate, int64_t least, int64_t most)
{
    int64_t found = tile_of_node(round_down(coordinate));
    return found < least ? least : found > most ? most : found;
}

// The range of x that a triangle has between two values of y, as a vec2.
static vec2 extent_in_row(const vec2 corners[3], double low, double high)
{
    vec2 extent = {ENDLESS, -ENDLESS};
    for (int i = 0; i < 3; i++) {
        vec2 a = corners[i], b = corners[(i + 1) % 3];
        if (greater(a.y, b.y) < low || lesser(a.y, b.y) > high)
            continue;
        for (int end = 0; end < 2; end++) {
            double y = clamp(end ? b.y : a.y, low, high);
            double x = a.y == b.y ? (end ? b.x : a.x) : a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y);
            extent = (vec2){lesser(extent.x, x), greater(extent.y, x)};
        }
    }
    return extent;
}

static bool list_under(lister *self, const vec3 given[3])
{
    const bake_rules *rules = &self->stock->rules;
    if (!is_gentle(rules, given[0], given[1], given[2]))
        return true;
    vec2 corners[3];
    box bounds = box_empty();
    for (int i = 0; i < 3; i++)
        bounds = box_include(bounds, corners[i] = to_grid(rules, given[i].plan));
    int64_t first_row = tile_within(bounds.low.y - MARGIN, self->first.y, self->last.y + 1);
    int64_t last_row = tile_within(bounds.high.y + MARGIN, self->first.y - 1, self->last.y);
    for (int64_t y = first_row; y <= last_row; y++) {
        double low = (double)(y * TILE_CELLS);
        vec2 extent = first_row == last_row
                          ? (vec2){bounds.low.x, bounds.high.x}
                          : extent_in_row(corners, low - MARGIN, low + TILE_CELLS + MARGIN);
        if (extent.x > extent.y)
            continue;
        int64_t last = tile_within(extent.y + MARGIN, self->first.x - 1, self->last.x);
        for (int64_t x = tile_within(extent.x - MARGIN, self->first.x, self->last.x + 1); x <= last;
             x++) {
            if (!list(self, (tile_place){x, y}))
                return false;
        }
    }
    return true;
}

static bool list_under_facets(void *context, const facet *facets, uint32_t count)
{
    for (const facet *each = facets; each < facets + count; each++) {
        const vec3 corners[] = {facet_corner(each, 0), facet_corner(each, 1),
                                facet_corner(each, 2)};
        if (!list_under(context, corners))
            return false;
    }
    return true;
}

static void list_old_tiles(lister *self, const surface *old)
{
    for (uint32_t i = 0; i < old->tiles.count && self->status == WEND_OK; i++) {
        tile_place place = old->tiles.items[i].place;
        if (place.y > self->last.y)
            return;
        if (place.y >= self->first.y && place.x >= self->first.x && place.x <= self->last.x)
            list(self, place);
    }
}

static void list_under_ground(lister *self)
{
    const stock *from = self->stock;
    box region = wn_tile_surroundings(&from->rules, self->first, self->last);
    tree_walk walk;
    tree_walk_begin(&walk, &from->store->tree);
    for (uint32_t slot;
         self->status == WEND_OK && (slot = wn_tree_next_in_box(&walk, &region)) != NONE;) {
        const soup *facets = from->store->objects.items[slot].shape.soup;
        if (facets && store_shows(from->store, slot, ID_GROUND))
            wn_soup_visit(facets, region, -ENDLESS, ENDLESS, list_under_facets, self);
    }
    tree_walk_begin(&walk, &from->tree);
    for (uint32_t i; self->status == WEND_OK && (i = wn_tree_next_in_box(&walk, &region)) != NONE;)
        list_under(self, from->flats.items[i].corners);
}

static bool sort_tiles(tile_list *due, memory *memory)
{
    keyed_list order = {0};
    tile_list sorted = {0};
    bool ok = array_resize(memory, &order, due->count) && array_resize(memory, &sorted, due->count);
    for (uint32_t i = 0; ok && i < due->count; i++)
        order.items[i] = (keyed){sort_key((double)due->items[i].place.x), i};
    ok = ok && wn_sort(memory, &order);
    for (uint32_t i = 0; ok && i < due->count; i++)
        order.items[i].key = sort_key((double)due->items[order.items[i].value].place.y);
    ok = ok && wn_sort(memory, &order);
    for (uint32_t i = 0; ok && i < due->count; i++)
        sorted.items[i] = due->items[order.items[i].value];
    if (ok) {
        array_free(memory, due);
        *due = sorted;
    } else {
        array_free(memory, &sorted);
    }
    array_free(memory, &order);
    return ok;
}

static tile_place tile_holding(const bake_rules *rules, vec2 point)
{
    vec2 at = to_grid(rules, box_nearest(box_around((vec2){0, 0}, 2 * MAX_REACH), point));
    return (tile_place){tile_of_node(round_down(at.x)), tile_of_node(round_down(at.y))};
}

wend_status wn_list_due_tiles(tile_list *due, memory *memory, const stock *from, const surface *old,
                              const change_list *changes)
{
    lister self = {.stock = from, .memory = memory, .due = due};
    for (uint32_t i = 0; i < changes->count && self.status == WEND_OK; i++) {
        box bounds = box_grow(changes->items[i].bounds, SWAY_CELLS * from->rules.cell);
        self.first = tile_holding(&from->rules, bounds.low);
        self.last = tile_holding(&from->rules, bounds.high);
        list_old_tiles(&self, old);
        if (changes->items[i].flags & CHANGE_GROUND)
            list_under_ground(&self);
    }
    array_free(memory, &self.table);
    return self.status == WEND_OK ? status_of_allocation(sort_tiles(due, memory)) : self.status;
}
