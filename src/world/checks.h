// Checks of what the caller passes in. Each returns whether all is well, and otherwise says why in
// `error`, calling the value by `name`.
#ifndef WEND_WORLD_CHECKS_H
#define WEND_WORLD_CHECKS_H

#include "base/error.h"
#include "base/ids.h"

#include <math.h>
#include <wend/cast.h>
#include <wend/path.h>

bool wn_check_given(error *error, const void *pointer, const char *name);

// An option struct: not NULL, and with its own size as its first field.
bool wn_check_options(error *error, const void *options, size_t size, const char *name);

// The same for a struct that has grown since it was released with `first_size`. Only as many bytes
// as it states may be read or written: copy them over the defaults.
bool wn_check_grown_options(error *error, const void *options, size_t first_size, size_t size,
                            const char *name);

// Finite, and within WEND_MAX_COORDINATE.
bool wn_check_coordinate(error *error, float value, const char *name);

static inline bool wn_check_point(error *error, wend_vec point, const char *name)
{
    return (fabsf(point.x) <= WEND_MAX_COORDINATE && fabsf(point.y) <= WEND_MAX_COORDINATE &&
            fabsf(point.z) <= WEND_MAX_COORDINATE) ||
           (wn_check_coordinate(error, point.x, name) &&
            wn_check_coordinate(error, point.y, name) && wn_check_coordinate(error, point.z, name));
}

// The same, and not negative.
bool wn_check_length(error *error, float value, const char *name);

// The same, and not 0.
bool wn_check_positive(error *error, float value, const char *name);

// Not NaN and not negative. It may be infinite.
bool wn_check_reach(error *error, float value, const char *name);

bool wn_check_finite(error *error, float value, const char *name);
bool wn_check_range(error *error, int32_t value, int32_t low, int32_t high, const char *name);
bool wn_check_layer(error *error, int32_t layer, const char *name);
bool wn_check_id(error *error, const id_pool *pool, wend_id id, id_kind kind);

// paths.c: also gives them whole, with the defaults for what they lack. NULL is all defaults.
bool wn_read_path_options(error *failure, const wend_path_options *given,
                          wend_path_options *options);

// casts.c: NULL is sound.
bool wn_check_cast_options(error *failure, const wend_cast_options *options);

#endif
