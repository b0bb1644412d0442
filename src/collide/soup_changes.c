#include "collide/soup_changes.h"

#include "base/hash.h"
#include "base/sort.h"

// Enough to keep a few far edits apart, and few enough to leave room in the world's log.
#define MOST_BOXES 8

typedef struct version {
    const soup *soup;
    keyed_list suspects; // facets, by their hash
    uint32_t next;
} version;

static bool facets_equal(const facet *a, const facet *b)
{
    for (int i = 0; i < 3; i++) {
        const float *p = a->corners[i], *q = b->corners[i];
        if (p[0] != q[0] || p[1] != q[1] || p[2] != q[2])
            return false;
    }
    return a->base == b->base;
}

static uint64_t hash_of_facet(const facet *each)
{
    uint64_t words[5], hash = 0;
    memcpy(words, each, sizeof words);
    for (int i = 0; i < 5; i++)
        hash = hash_add(hash, words[i]);
    return hash;
}

_Static_assert(offsetof(facet, number) == 5 * sizeof(uint64_t), "all but the number is hashed");

// Most facets keep their place in the order, counted from one end or the other.
static bool list_suspects(version both[2], memory *scratch)
{
    const facet *old = both[0].soup->facets.items, *fresh = both[1].soup->facets.items;
    uint32_t first = 0, ends[] = {both[0].soup->facets.count, both[1].soup->facets.count};
    while (first < ends[0] && first < ends[1] && facets_equal(&old[first], &fresh[first]))
        first++;
    while (first < ends[0] && first < ends[1] &&
           facets_equal(&old[ends[0] - 1], &fresh[ends[1] - 1])) {
        ends[0]--;
        ends[1]--;
    }
    for (int which = 0; which < 2; which++) {
        keyed_list *suspects = &both[which].suspects;
        if (!array_reserve(scratch, suspects, (size_t)2 * (ends[which] - first)))
            return false;
        for (uint32_t i = first; i < ends[which]; i++)
            array_append(suspects, (keyed){hash_of_facet(&both[which].soup->facets.items[i]), i});
        if (!wn_sort(scratch, suspects))
            return false;
    }
    return true;
}

static const facet *next_suspect(const version *self)
{
    return &self->soup->facets.items[self->suspects.items[self->next].value];
}

static void note_next_suspect(version *self, change_log *found)
{
    const facet *each = next_suspect(self);
    change noted = {box_empty(), greater(each->base, self->soup->low[2]), -ENDLESS, 0, 0};
    for (uint32_t i = 0; i < 3; i++) {
        vec3 corner = facet_corner(each, i);
        noted.bounds = box_include(noted.bounds, corner.plan);
        noted.bottom = lesser(noted.bottom, corner.up);
        noted.top = greater(noted.top, corner.up);
    }
    wn_changes_gather(found, noted, MOST_BOXES);
    self->next++;
}

static void note_unmatched(version *old, version *fresh, change_log *found)
{
    while (old->next < old->suspects.count && fresh->next < fresh->suspects.count) {
        if (facets_equal(next_suspect(old), next_suspect(fresh))) {
            old->next++;
            fresh->next++;
        } else {
            bool old_first =
                old->suspects.items[old->next].key < fresh->suspects.items[fresh->next].key;
            note_next_suspect(old_first ? old : fresh, found);
        }
    }
    while (old->next < old->suspects.count)
        note_next_suspect(old, found);
    while (fresh->next < fresh->suspects.count)
        note_next_suspect(fresh, found);
}

bool wn_soup_changes(const soup *before, const soup *after, memory *scratch, change_log *found)
{
    version both[] = {{.soup = before}, {.soup = after}};
    bool ok = list_suspects(both, scratch);
    if (ok)
        note_unmatched(&both[0], &both[1], found);
    array_free(scratch, &both[0].suspects);
    array_free(scratch, &both[1].suspects);
    return ok;
}
