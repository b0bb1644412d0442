/// The search index: optional, and only for speed. See docs/search-index.md.
#ifndef WEND_INDEX_H
#define WEND_INDEX_H

#include "types.h"

typedef struct wend_index_options {
    uint32_t size;
    /// The layers of doors and of whatever else may move or go. Their obstacles are left out of the
    /// index, so that they can do so without dropping it.
    uint32_t changing_layers;
    /// The most memory that the index may keep. It takes less if more would not make it faster.
    uint64_t max_bytes;
} wend_index_options;

// clang-format off
#define WEND_INDEX_DEFAULTS {sizeof(wend_index_options), 0, 64000000}
// clang-format on

/// Builds an index for a profile, in place of any that it has. It speeds up the searches of queries
/// and agents of every radius, whose paths stay as short. `options` may be NULL. Fails with
/// WEND_ERROR_LIMIT if even the smallest index would take more than `max_bytes`.
///
/// The index lasts until an edit that could open a shorter way than it knows of: more ground, or a
/// change to an obstacle that it holds. Obstacles that come later may come and go freely, though
/// the first edit costs it about half of its gain.
WEND_API wend_status wend_index_build(wend_world *world, wend_profile_id profile,
                                      const wend_index_options *options);

/// Frees a profile's index, if it has one.
WEND_API wend_status wend_index_drop(wend_world *world, wend_profile_id profile);

/// The memory that a profile's index keeps. It is 0 if there is none, as after an edit dropped it.
WEND_API uint64_t wend_index_bytes(wend_world *world, wend_profile_id profile);

#endif
