// Keeps a surface's tiles: finds them by place, and puts fresh ones in.
#include "bake/stock.h"
#include "base/hash.h"

// With more changed walls than this, a mesh is better built anew.
#define MOST_NEWS 4096

void wn_tile_free(tile *subject, memory *memory)
{
    array_free(memory, &subject->floors);
    array_free(memory, &subject->planes);
    array_free(memory, &subject->walls);
    array_free(memory, &subject->seams);
    array_free(memory, &subject->ports);
    array_free(memory, &subject->clashes);
    wn_tree_free(&subject->tree, memory);
}

void wn_tiles_free(tile_list *tiles, memory *memory)
{
    for (uint32_t i = 0; i < tiles->count; i++)
        wn_tile_free(&tiles->items[i], memory);
    array_free(memory, tiles);
}

static box bounds_of_wall(const void *walls, uint32_t index)
{
    return box_of_segment(border_line((const border *)walls + index));
}

bool wn_tile_index(tile *subject, memory *memory)
{
    return wn_tree_build(&subject->tree, memory, subject->walls.count, bounds_of_wall,
                         subject->walls.items);
}

static uint32_t *find_slot(const surface *self, tile_place place)
{
    uint32_t mask = self->directory.count - 1;
    uint64_t hash = ((uint64_t)place.x + ((uint64_t)place.y << 20)) * GOLDEN_STEP;
    uint32_t *slots = self->directory.items, at = (uint32_t)(hash >> 40) & mask;
    for (; slots[at] != NONE; at = (at + 1) & mask) {
        tile_place held = self->tiles.items[slots[at]].place;
        if (held.x == place.x && held.y == place.y)
            break;
    }
    return &slots[at];
}

uint32_t wn_surface_find_tile(const surface *self, tile_place place)
{
    return self->directory.count > 0 ? *find_slot(self, place) : NONE;
}

static box bounds_of_tile(const void *context, uint32_t index)
{
    const surface *self = context;
    tile_place place = self->tiles.items[index].place;
    return wn_tile_surroundings(&self->rules, place, place);
}

static void find_depth(surface *self)
{
    self->depth = 0;
    for (const tile *each = self->tiles.items; each < self->tiles.items + self->tiles.count; each++)
        self->depth = each->depth > self->depth ? each->depth : self->depth;
}

bool wn_surface_index(surface *self, memory *memory)
{
    size_t slots = 4;
    while (slots < (size_t)self->tiles.count * 3)
        slots *= 2;
    if (!array_reserve(memory, &self->tiles, 1) || !array_resize(memory, &self->directory, slots))
        return false;
    memset(self->directory.items, 0xFF, slots * sizeof *self->directory.items);
    for (uint32_t i = 0; i < self->tiles.count; i++)
        *find_slot(self, self->tiles.items[i].place) = i;
    find_depth(self);
    return wn_tree_build(&self->tree, memory, self->tiles.count, bounds_of_tile, self);
}

static bool are_same(const border *one, const border *other)
{
    return vec2_equal(one->from.plan, other->from.plan) &&
           vec2_equal(one->to.plan, other->to.plan) && one->from.up == other->from.up &&
           one->to.up == other->to.up;
}

// The walls that both have are mostly in one order, so each is sought after the last that was
// found.
static bool list_lacking(border_list *lacking, memory *memory, const border_list *walls,
                         const border_list *others)
{
    for (uint32_t i = 0, at = 0; i < walls->count; i++) {
        uint32_t left = others->count;
        for (; left > 0 && !are_same(&walls->items[i], &others->items[at]); left--)
            at = at + 1 < others->count ? at + 1 : 0;
        if (left == 0 &&
            (lacking->count == MOST_NEWS || !array_push(memory, lacking, walls->items[i])))
            return false;
    }
    return true;
}

static void note_news(wall_news *news, memory *memory, const tile *old, const tile *fresh)
{
    const border_list none = {0}, *before = old ? &old->walls : &none;
    news->is_complete = news->is_complete &&
                        list_lacking(&news->gone, memory, before, &fresh->walls) &&
                        list_lacking(&news->come, memory, &fresh->walls, before);
}

// Takes over the fresh tiles that have a floor.
static bool merge_tiles(tile_list *kept, tile_list *fresh, memory *memory)
{
    tile_list merged = {0};
    if (!array_reserve(memory, kept, 1) ||
        !array_reserve(memory, &merged, (size_t)kept->count + fresh->count))
        return false;
    const tile *end = kept->items + kept->count;
    tile *old = kept->items;
    for (uint32_t i = 0; i < fresh->count; i++) {
        tile *next = &fresh->items[i];
        while (old != end && tile_comes_before(old->place, next->place))
            array_append(&merged, *old++);
        if (old != end && !tile_comes_before(next->place, old->place))
            wn_tile_free(old++, memory);
        if (next->depth > 0)
            array_append(&merged, *next);
        else
            wn_tile_free(next, memory);
    }
    while (old != end)
        array_append(&merged, *old++);
    fresh->count = 0;
    array_free(memory, kept);
    *kept = merged;
    return true;
}

bool wn_surface_take_tiles(surface *self, memory *memory, tile_list *fresh, wall_news *news)
{
    uint32_t unplaced = 0;
    for (uint32_t i = 0; i < fresh->count; i++) {
        tile next = fresh->items[i];
        uint32_t index = wn_surface_find_tile(self, next.place);
        tile *old = index == NONE ? NULL : &self->tiles.items[index];
        note_news(news, memory, old, &next);
        if (!old == (next.depth > 0)) {
            fresh->items[unplaced++] = next;
        } else if (old) {
            wn_tile_free(old, memory);
            *old = next;
        } else {
            wn_tile_free(&next, memory);
        }
    }
    fresh->count = unplaced;
    if (unplaced > 0 || self->directory.count == 0)
        return merge_tiles(&self->tiles, fresh, memory) && wn_surface_index(self, memory);
    find_depth(self);
    return true;
}
