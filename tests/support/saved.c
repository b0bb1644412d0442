#include "saved.h"

#include "base/checksum.h"
#include "save/envelope.h"

#include <stdlib.h>

saved saved_take(wend_world *world, const wend_save_options *options)
{
    size_t size = wend_world_save(world, options, NULL, 0);
    saved result = {malloc(size > 0 ? size : 1), size};
    assert_true(size > 0);
    assert_int_equal(wend_world_save(world, options, result.bytes, size), size);
    return result;
}

void saved_restore(wend_world *world, saved from)
{
    if (wend_world_restore(world, from.bytes, from.size) != WEND_OK)
        fail_msg("%s", wend_world_error(world));
}

void assert_saves_as(wend_world *world, saved expected)
{
    saved now = saved_take(world, NULL);
    size_t at = HEADER_SIZE, other = HEADER_SIZE;
    while (other < now.size && other < expected.size && now.bytes[other] == expected.bytes[other])
        other++;
    bool same = other == now.size && other == expected.size;
    free(now.bytes);
    for (section found; !same && wn_next_section(expected.bytes, expected.size, &at, &found);) {
        if (other < at)
            fail_msg("they differ %zu bytes before the end of %.4s", at - other, found.tag);
    }
    assert_true(same);
}

uint8_t *saved_section(saved in, const char *tag)
{
    size_t at = HEADER_SIZE;
    for (section found; wn_next_section(in.bytes, in.size, &at, &found);) {
        if (section_is(&found, tag))
            return in.bytes + (found.tag - in.bytes);
    }
    fail_msg("there is no section %s", tag);
    return in.bytes;
}

void saved_reseal(saved altered)
{
    size_t end = altered.size - CHECKSUM_SIZE;
    write_64(altered.bytes + end, wn_checksum(altered.bytes, end));
}

bool saved_write(saved sample, const char *path)
{
    FILE *file = fopen(path, "wb");
    bool written = file && fwrite(sample.bytes, sample.size, 1, file) == 1;
    free(sample.bytes);
    return file && fclose(file) == 0 && written;
}
