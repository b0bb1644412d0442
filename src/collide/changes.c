#include "collide/changes.h"

static change merged(change a, change b)
{
    return (change){box_join(a.bounds, b.bounds), lesser(a.bottom, b.bottom), greater(a.top, b.top),
                    a.layers | b.layers, a.flags | b.flags};
}

void wn_changes_note(change_log *log, change noted)
{
    if (log->count < MOST_CHANGES) {
        log->items[log->count++] = noted;
        return;
    }
    change *best = log->items;
    double least = ENDLESS;
    for (change *entry = log->items; least > 0 && entry < log->items + log->count; entry++) {
        double growth = box_girth(box_join(entry->bounds, noted.bounds)) - box_girth(entry->bounds);
        if (growth < least) {
            least = growth;
            best = entry;
        }
    }
    *best = merged(*best, noted);
}

static double waste_of_merging(const change *a, const change *b)
{
    return box_girth(box_join(a->bounds, b->bounds)) - box_girth(a->bounds) - box_girth(b->bounds);
}

static void merge_nearest_two(change_log *log)
{
    change *items = log->items, *kept = items, *gone = items + 1;
    for (change *a = items; a < items + log->count; a++) {
        for (change *b = a + 1; b < items + log->count; b++) {
            if (waste_of_merging(a, b) < waste_of_merging(kept, gone)) {
                kept = a;
                gone = b;
            }
        }
    }
    *kept = merged(*kept, *gone);
    *gone = items[--log->count];
}

void wn_changes_gather(change_log *log, change noted, uint32_t most)
{
    for (uint32_t i = log->count; i-- > 0;) {
        if (boxes_meet(log->items[i].bounds, noted.bounds)) {
            noted = merged(noted, log->items[i]);
            log->items[i] = log->items[--log->count];
        }
    }
    log->items[log->count++] = noted;
    if (log->count > most)
        merge_nearest_two(log);
}
