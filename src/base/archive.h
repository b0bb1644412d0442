// Moves values between memory and little-endian bytes, in either direction, so that one function
// describes a record for both saving and loading.
//
// A writer leaves the values as they were. A reader that has failed yields zeros from then on, so a
// description need only ask `archive_ok` before it uses what it has read as an index.
#ifndef WEND_BASE_ARCHIVE_H
#define WEND_BASE_ARCHIVE_H

#include "base/error.h"
#include "base/ids.h"

typedef struct archive {
    bool reading;
    const uint8_t *in;
    uint8_t *out;
    size_t at, end; // a writer goes on counting past `end`

    // A reader's alone.
    uint32_t revision; // of the section
    memory *memory;
    wend_status status;
    const char *fault; // what was wrong, for WEND_ERROR_FORMAT
} archive;

static inline bool archive_ok(const archive *file)
{
    return file->status == WEND_OK;
}

// Whether there is something to check, or to derive from what was read.
static inline bool archive_loads(const archive *file)
{
    return file->reading && archive_ok(file);
}

// A reader keeps its first failure. A writer ignores this.
void wn_archive_fail(archive *file, wend_status status, const char *fault);

// These two return whether the archive is still sound.
static inline bool archive_require(archive *file, bool holds, const char *fault)
{
    if (!holds)
        wn_archive_fail(file, WEND_ERROR_FORMAT, fault);
    return archive_ok(file);
}

static inline bool archive_got(archive *file, bool allocated)
{
    if (!allocated)
        wn_archive_fail(file, WEND_ERROR_MEMORY, NULL);
    return allocated && archive_ok(file);
}

// Compilers turn each of these into one move.
static inline uint32_t read_32(const uint8_t *bytes)
{
    return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

static inline uint64_t read_64(const uint8_t *bytes)
{
    return read_32(bytes) | (uint64_t)read_32(bytes + 4) << 32;
}

static inline void write_32(uint8_t *bytes, uint32_t value)
{
    const uint8_t parts[] = {(uint8_t)value, (uint8_t)(value >> 8), (uint8_t)(value >> 16),
                             (uint8_t)(value >> 24)};
    memcpy(bytes, parts, sizeof parts);
}

static inline void write_64(uint8_t *bytes, uint64_t value)
{
    write_32(bytes, (uint32_t)value);
    write_32(bytes + 4, (uint32_t)(value >> 32));
}

// Writes the low 1, 4 or 8 bytes of `value` and returns it, or returns what it reads.
static inline uint64_t pass_bits(archive *file, uint64_t value, size_t size)
{
    size_t at = file->at;
    if (file->reading && size > file->end - at) {
        wn_archive_fail(file, WEND_ERROR_FORMAT, "it ends too soon");
        return 0;
    }
    file->at = at + size;
    if (file->reading)
        return size == 1   ? file->in[at]
               : size == 4 ? read_32(file->in + at)
                           : read_64(file->in + at);
    if (at + size > file->end)
        return value;
    if (size == 1)
        file->out[at] = (uint8_t)value;
    else if (size == 4)
        write_32(file->out + at, (uint32_t)value);
    else
        write_64(file->out + at, value);
    return value;
}

// One byte, from 0 to `most`.
static inline uint8_t pass_choice(archive *file, uint32_t value, uint32_t most)
{
    uint8_t choice = (uint8_t)pass_bits(file, value, 1);
    return archive_require(file, choice <= most, "a kind or a flag is unknown") ? choice : 0;
}

static inline bool pass_flag(archive *file, bool value)
{
    return pass_choice(file, value, 1);
}

// Four bytes, below `count`.
static inline uint32_t pass_index(archive *file, uint32_t value, uint32_t count)
{
    uint32_t index = (uint32_t)pass_bits(file, value, 4);
    return archive_require(file, index < count, "an index is out of range") ? index : 0;
}

// The number of items that follow, each of `least_size` bytes or more. So what a reader allocates
// is bounded by the size of its input.
uint32_t wn_pass_count(archive *file, uint32_t count, size_t least_size);

// Each keep_ function does the same to a value in place.

static inline void keep_flag(archive *file, bool *value)
{
    *value = pass_flag(file, !file->reading && *value);
}

static inline void keep_u8(archive *file, uint8_t *value)
{
    *value = (uint8_t)pass_bits(file, file->reading ? 0 : *value, 1);
}

static inline void keep_u32(archive *file, uint32_t *value)
{
    *value = (uint32_t)pass_bits(file, file->reading ? 0 : *value, 4);
}

static inline void keep_i32(archive *file, int32_t *value)
{
    keep_u32(file, (uint32_t *)value);
}

static inline void keep_u64(archive *file, uint64_t *value)
{
    *value = pass_bits(file, file->reading ? 0 : *value, 8);
}

// A reader refuses NaN, and whatever is further from zero than `most`.
static inline void keep_float(archive *file, float *value, double most)
{
    uint32_t bits;
    memcpy(&bits, value, sizeof bits);
    keep_u32(file, &bits);
    memcpy(value, &bits, sizeof bits);
    archive_require(file, *value >= -most && *value <= most, "a number is out of range");
}

static inline void keep_double(archive *file, double *value, double most)
{
    uint64_t bits;
    memcpy(&bits, value, sizeof bits);
    keep_u64(file, &bits);
    memcpy(value, &bits, sizeof bits);
    archive_require(file, *value >= -most && *value <= most, "a number is out of range");
}

// Gives a reader's empty array `length` zeroed items.
void wn_archive_make(archive *file, void *array, size_t size, uint32_t length);

#define archive_make(file, array, length) wn_archive_make(file, array, ITEM_SIZE(array), length)

// An array's count. Its items are left to the caller.
#define keep_count(file, array, least_size) \
    archive_make(file, array, wn_pass_count(file, (array)->count, least_size))

// A flag for whether an optional part follows. Returns the part, which a reader allocates zeroed.
void *wn_pass_optional(archive *file, void *part, size_t size);

// Slots, generations and the order in which free slots are used again. `kinds` is a mask.
void wn_keep_ids(archive *file, id_pool *pool, uint32_t kinds);

#endif
