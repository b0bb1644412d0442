// Where a glTF's bytes come from.
#include <stdio.h>
#include <string.h>

#include "../input_limits.h"
#include "../reference.h"
#include "gltf.h"

#define BASE64_MARK ";base64,"
#define BASE64_DIGITS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"

static size_t length_of(const json_t *buffer)
{
    return (size_t)json_number_value(json_object_get(buffer, "byteLength"));
}

static bool check_length(wnio_node buffer, const char *holder, size_t size)
{
    return size >= length_of(buffer.json) ||
           wnio_node_fail(buffer, "it is cut off: its byteLength is %zu, but %s has %zu bytes",
                          length_of(buffer.json), holder, size);
}

// The library knows few media types, and refuses data that is longer than its byteLength.
static bool respell_data(wnio_node buffer, const char *uri, json_t *sifted)
{
    const char *digits = strstr(uri, BASE64_MARK);
    if (!digits)
        return wnio_node_fail(buffer, "its data: URI is not base64");
    digits += strlen(BASE64_MARK);
    size_t count = strspn(digits, BASE64_DIGITS), size = count * 3 / 4;
    if (digits[count + strspn(digits + count, "=")])
        return wnio_node_fail(buffer, "character %zu of its data is not base64", count + 1);
    if (!check_length(buffer, "its data", size))
        return false;
    json_t *respelt = json_pack("s+", "data:application/octet-stream" BASE64_MARK, digits);
    return (json_object_set_new(sifted, "uri", respelt) == 0 &&
            json_object_set_new(sifted, "byteLength", json_integer((json_int_t)size)) == 0) ||
           wnio_node_fail_memory(buffer);
}

// The library would decode a plus sign as a space.
static bool respell_name(wnio_node buffer, const char *uri, json_t *sifted)
{
    if (strstr(uri, "://"))
        return wnio_node_fail(buffer, "wend reads files, and not the address %.200s", uri);
    wnio_list text = {0};
    bool ok = true;
    for (; ok && *uri; uri++)
        ok = wnio_list_append(&text, *uri == '+' ? "%2B" : (char[]){*uri, '\0'});
    ok = ok && json_object_set_new(sifted, "uri", json_stringn(text.items, text.count)) == 0;
    wnio_list_free(&text);
    return ok || wnio_node_fail_memory(buffer);
}

static bool check_buffer(wnio_node buffer, json_t *sifted, wnio_span chunk)
{
    const char *uri = json_string_value(json_object_get(buffer.json, "uri"));
    if (length_of(buffer.json) == 0)
        return wnio_node_fail(buffer, "its byteLength is 0");
    if (uri && uri[0])
        return (strncmp(uri, "data:", 5) == 0 ? respell_data : respell_name)(buffer, uri, sifted);
    if (!chunk.length)
        return wnio_node_fail(buffer, "it has no \"uri\", and the file has no binary chunk");
    return check_length(buffer, "the binary chunk", chunk.length);
}

static bool check_total(wnio_node buffer, size_t total)
{
    return total <= WNIO_MAX_FILE_BYTES ||
           wnio_node_fail(buffer, "together the buffers are over the limit of %zu MiB",
                          WNIO_MAX_FILE_BYTES / WNIO_MIB);
}

bool wnio_gltf_check_buffers(const wnio_node *root, json_t *sifted, wnio_span chunk)
{
    wnio_node buffers = wnio_member(root, "buffers");
    size_t total = 0;
    for (size_t i = 0; i < json_array_size(buffers.json); i++) {
        wnio_node buffer = wnio_item(&buffers, i);
        total += length_of(buffer.json);
        if (!check_total(buffer, total) ||
            !check_buffer(buffer, json_array_get(json_object_get(sifted, "buffers"), i), chunk))
            return false;
    }
    return true;
}

bool wnio_gltf_read_buffer(const wnio_node *root, size_t index, const char *name, wnio_file *file,
                           size_t *total)
{
    const wnio_source *source = root->document->source;
    wnio_pool *pool = &source->blueprint->pool;
    wnio_node buffers = wnio_member(root, "buffers");
    wnio_node buffer = wnio_item(&buffers, index);
    const char *path = wnio_path_beside(pool, source->file.path, name);
    if (!path)
        return wnio_node_fail_memory(buffer);

    char where[WNIO_PLACE_SIZE];
    (void)snprintf(where, sizeof where, "%s: buffers[%zu]: %s", source->file.path, index, path);
    if (!wnio_read_reference(file, path, where, pool, source->report))
        return false;
    *total += file->size;
    bool ok = check_total(buffer, *total) && check_length(buffer, path, file->size);
    file->size = length_of(buffer.json);
    return ok;
}
