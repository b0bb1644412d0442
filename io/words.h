// The names by which an editor's file, or the option `solid`, says that something blocks.
//
// A name is split into words at each character that is no ASCII letter, and between a small letter
// and a capital. Case then plays no part. A name with the word "no", "non" or "not" never matches.
#ifndef WNIO_WORDS_H
#define WNIO_WORDS_H

#include <stdbool.h>
#include <stddef.h>

// In all of these a NULL name is an empty one.

// With `walls`, "wall" and "walls" count as blocking words too.
bool wnio_has_blocking_word(const char *name, bool walls);
bool wnio_ends_with_blocking_word(const char *name);
bool wnio_is_blocking_word(const char *name);

// Whether `list`, such as "Walls, deep water", has the whole name, in any case.
bool wnio_list_has_name(const char *list, const char *name);

// Whether the first `length` characters of both differ at most in the case of ASCII letters.
bool wnio_same_letters(const char *one, const char *other, size_t length);

// The same for whole texts.
bool wnio_same_name(const char *one, const char *other);

// Levenshtein's distance, in which swapping two neighbours is one edit and case is none.
size_t wnio_edit_distance(const char *written, const char *known);

#endif
