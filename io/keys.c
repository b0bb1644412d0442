#include "keys.h"

#include <stdio.h>
#include <string.h>

#include "words.h"

// Longer than any known key.
#define MAX_KEY_LENGTH 32

typedef struct match {
    const char *key;
    size_t distance;
} match;

static bool is_among(const char *key, const char *const *list)
{
    for (; list && *list; list++) {
        if (strcmp(key, *list) == 0)
            return true;
    }
    return false;
}

static bool is_read(const char *key, const wnio_keys *keys)
{
    return is_among(key, keys->required) || is_among(key, keys->optional);
}

static match nearest_known(const char *key, const wnio_keys *keys)
{
    const char *const *lists[] = {keys->required, keys->optional, keys->ignored};
    match best = {"", SIZE_MAX};
    for (size_t i = 0; i < 3; i++) {
        for (const char *const *known = lists[i]; known && *known; known++) {
            size_t distance = wnio_edit_distance(key, *known);
            if (distance < best.distance)
                best = (match){*known, distance};
        }
    }
    return best;
}

bool wnio_fail_missing(wnio_node object, const wnio_keys *keys, const char *what)
{
    for (void *at = json_object_iter(object.json); at;
         at = json_object_iter_next(object.json, at)) {
        const char *key = json_object_iter_key(at);
        match near = nearest_known(key, keys);
        if (!is_read(key, keys) && near.distance <= 2 && strstr(what, near.key))
            return wnio_node_fail(object, "missing %s: is \"%s\" meant to be \"%s\"?", what, key,
                                  near.key);
    }
    return wnio_node_fail(object, "missing %s", what);
}

static bool check_key(wnio_node member, const wnio_keys *keys)
{
    if (is_read(member.key, keys))
        return true;
    if (is_among(member.key, keys->ignored))
        return wnio_node_warn(member, "this version of wend ignores \"%s\"", member.key);
    return wnio_node_warn(member, "unknown key, ignored; the nearest known key is \"%s\"",
                          nearest_known(member.key, keys).key);
}

bool wnio_check_keys(wnio_node object, const wnio_keys *keys)
{
    if (!json_is_object(object.json))
        return wnio_node_expected(object, "an object in { }");
    for (const char *const *key = keys->required; key && *key; key++) {
        if (wnio_member(&object, *key).json)
            continue;
        char quoted[MAX_KEY_LENGTH + 3];
        (void)snprintf(quoted, sizeof quoted, "\"%s\"", *key);
        return wnio_fail_missing(object, keys, quoted);
    }
    for (void *at = json_object_iter(object.json); at;
         at = json_object_iter_next(object.json, at)) {
        if (!check_key(wnio_member(&object, json_object_iter_key(at)), keys))
            return false;
    }
    return true;
}
