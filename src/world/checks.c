#include "world/checks.h"

#include <math.h>
#include <string.h>

#define REFUSE(status, ...) (wn_fail(error, status, __VA_ARGS__), false)

bool wn_check_given(error *error, const void *pointer, const char *name)
{
    return pointer || REFUSE(WEND_ERROR_ARGUMENT, "%s is NULL", name);
}

bool wn_check_options(error *error, const void *options, size_t size, const char *name)
{
    if (!wn_check_given(error, options, name))
        return false;
    uint32_t stated;
    memcpy(&stated, options, sizeof stated);
    return stated == size ||
           REFUSE(WEND_ERROR_ARGUMENT,
                  "the size in %s is %lu, not %lu: start from its DEFAULTS initialiser", name,
                  (unsigned long)stated, (unsigned long)size);
}

bool wn_check_grown_options(error *error, const void *options, size_t first_size, size_t size,
                            const char *name)
{
    uint32_t stated = 0;
    if (options)
        memcpy(&stated, options, sizeof stated);
    return stated == first_size || wn_check_options(error, options, size, name);
}

static bool check_number(error *error, float value, const char *name)
{
    return !isnan(value) || REFUSE(WEND_ERROR_ARGUMENT, "%s is NaN, not a finite number", name);
}

bool wn_check_finite(error *error, float value, const char *name)
{
    return check_number(error, value, name) &&
           (isfinite(value) ||
            REFUSE(WEND_ERROR_ARGUMENT, "%s is infinite, not a finite number", name));
}

bool wn_check_coordinate(error *error, float value, const char *name)
{
    return fabsf(value) <= WEND_MAX_COORDINATE ||
           (wn_check_finite(error, value, name) &&
            REFUSE(WEND_ERROR_LIMIT, "%s has %.9g, past the limit of 1e6", name, (double)value));
}

bool wn_check_reach(error *error, float value, const char *name)
{
    return check_number(error, value, name) &&
           (value >= 0 || REFUSE(WEND_ERROR_ARGUMENT, "%s is negative: %g", name, (double)value));
}

bool wn_check_length(error *error, float value, const char *name)
{
    return wn_check_finite(error, value, name) && wn_check_reach(error, value, name) &&
           wn_check_coordinate(error, value, name);
}

bool wn_check_positive(error *error, float value, const char *name)
{
    return wn_check_length(error, value, name) &&
           (value > 0 || REFUSE(WEND_ERROR_ARGUMENT, "%s is 0: it must be more", name));
}

bool wn_check_range(error *error, int32_t value, int32_t low, int32_t high, const char *name)
{
    return (value >= low && value <= high) ||
           REFUSE(WEND_ERROR_ARGUMENT, "%s is %ld: it must be from %ld to %ld", name, (long)value,
                  (long)low, (long)high);
}

bool wn_check_layer(error *error, int32_t layer, const char *name)
{
    return wn_check_range(error, layer, 0, WEND_LAYER_COUNT - 1, name);
}

static const char *kind_name(id_kind kind)
{
    static const char *const names[] = {"nothing",   "a piece of ground", "an obstacle", "an agent",
                                        "a profile", "an area",           "a link"};
    return names[kind <= ID_LINK ? kind : ID_FREE];
}

bool wn_check_id(error *error, const id_pool *pool, wend_id id, id_kind kind)
{
    if (id == 0)
        return REFUSE(WEND_ERROR_ID, "the id is null, where %s is needed", kind_name(kind));
    if (id_kind_of(id) != kind)
        return REFUSE(WEND_ERROR_ID, "the id is of the wrong kind: it names %s, not %s",
                      kind_name(id_kind_of(id)), kind_name(kind));
    return ids_contain(pool, id) ||
           REFUSE(WEND_ERROR_ID, "the id of %s is stale: it was removed, or is of another world",
                  kind_name(kind));
}
