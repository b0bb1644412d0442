// Where a world has changed. A log has a fixed size, so noting an edit cannot fail.
#ifndef WEND_COLLIDE_CHANGES_H
#define WEND_COLLIDE_CHANGES_H

#include "geometry/vec2.h"

#define MOST_CHANGES 64

typedef enum change_flags {
    CHANGE_CLOSES = 1, // there may be less room than before
    CHANGE_OPENS = 2,  // there may be more
    CHANGE_COSTS = 4,  // an area
    CHANGE_LINKS = 8,  // one end of a link
    CHANGE_GROUND = 16 // beside one of the first two: it concerns every profile
} change_flags;

typedef struct change {
    box bounds;
    double bottom, top;
    uint32_t layers; // a mask: those of the obstacles, or the links
    uint32_t flags;  // change_flags
} change;

typedef ARRAY(change) change_list;

typedef struct change_log {
    change items[MOST_CHANGES];
    uint32_t count;
} change_log;

// In a full log, it is merged with the entry that this enlarges least.
void wn_changes_note(change_log *log, change noted);

// The same, but it is merged with the entries that it meets, and the log keeps to `most` of them,
// which is less than MOST_CHANGES.
void wn_changes_gather(change_log *log, change noted, uint32_t most);

// Whether the walls may have changed, for a walker that avoids these layers.
static inline bool change_moves_walls(const change *noted, uint32_t avoid)
{
    return (noted->flags & CHANGE_GROUND) ||
           ((noted->flags & (CHANGE_CLOSES | CHANGE_OPENS)) && (noted->layers & avoid));
}

#endif
