// Saved worlds in tests: taking them, comparing them, and altering their bytes.
#ifndef TESTS_SUPPORT_SAVED_H
#define TESTS_SUPPORT_SAVED_H

#include "stage.h"

/// `bytes` is from malloc, and exactly `size` long.
typedef struct saved {
    uint8_t *bytes;
    size_t size;
} saved;

/// `options` may be NULL.
saved saved_take(wend_world *world, const wend_save_options *options);

/// Writes a file, and frees the bytes.
bool saved_write(saved sample, const char *path);

/// Fails the test unless the world restores from it.
void saved_restore(wend_world *world, saved from);

/// Fails the test unless the world would be saved as these very bytes.
void assert_saves_as(wend_world *world, saved expected);

/// The header of a section: its tag, its revision and its size.
uint8_t *saved_section(saved in, const char *tag);

/// Gives altered bytes the right checksum.
void saved_reseal(saved altered);

#endif
