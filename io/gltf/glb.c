// The chunks of a GLB. tinygltf finds them too, but does not hand out the JSON to be sifted.
#include <stdlib.h>
#include <string.h>

#include "gltf.h"

#define HEADER_BYTES 12
#define CHUNK_HEADER_BYTES 8

static size_t word_at(const char *bytes)
{
    const unsigned char *b = (const unsigned char *)bytes;
    return (size_t)b[0] | (size_t)b[1] << 8 | (size_t)b[2] << 16 | (size_t)b[3] << 24;
}

static bool check_header(const wnio_source *source)
{
    const wnio_file *file = &source->file;
    if (file->size < HEADER_BYTES + CHUNK_HEADER_BYTES)
        return wnio_fail(source->report, file->path, "the file is cut off inside its header");
    size_t version = word_at(file->bytes + 4), length = word_at(file->bytes + 8);
    if (version != 2)
        return wnio_fail(source->report, file->path,
                         "it is a GLB of version %zu, and wend reads only version 2", version);
    if (length > file->size)
        return wnio_fail(source->report, file->path,
                         "the file is cut off: it has %zu of its %zu bytes", file->size, length);
    return memcmp(file->bytes + HEADER_BYTES + 4, "JSON", 4) == 0 ||
           wnio_fail(source->report, file->path, "byte 16: the first chunk is not JSON");
}

// Leaves `found` as it was if there is no such chunk.
static bool find_chunk(const wnio_source *source, const char type[4], wnio_span *found)
{
    const wnio_file *file = &source->file;
    size_t end = word_at(file->bytes + 8);
    for (size_t at = HEADER_BYTES; at + CHUNK_HEADER_BYTES <= end;) {
        wnio_span chunk = {file->bytes + at + CHUNK_HEADER_BYTES, word_at(file->bytes + at)};
        if (chunk.length > file->size - at - CHUNK_HEADER_BYTES)
            return wnio_fail(source->report, file->path,
                             "byte %zu: a chunk of %zu bytes runs past the end of the file", at,
                             chunk.length);
        if (memcmp(file->bytes + at + 4, type, 4) == 0) {
            *found = chunk;
            break;
        }
        at += CHUNK_HEADER_BYTES + chunk.length;
    }
    return true;
}

bool wnio_read_glb(const wnio_source *source)
{
    wnio_span json = {source->file.bytes, 0}, chunk = {NULL, 0};
    if (!check_header(source) || !find_chunk(source, "JSON", &json) ||
        !find_chunk(source, "BIN", &chunk))
        return false;
    // Some exporters pad it with zeros, in place of spaces.
    while (json.length && !json.start[json.length - 1])
        json.length--;

    wnio_source text = *source;
    text.file.bytes += json.start - source->file.bytes;
    text.file.size = json.length;
    wnio_document document;
    wnio_node root = {0};
    bool ok = wnio_document_open(&document, &text, &root) && wnio_read_gltf_parts(&root, chunk);
    wnio_document_close(&document);
    return ok;
}

static char *put_word(char *out, size_t word)
{
    for (int i = 0; i < 4; i++)
        *out++ = (char)(word >> (8 * i) & 0xFF);
    return out;
}

static size_t chunk_size(wnio_span data)
{
    return data.length ? CHUNK_HEADER_BYTES + (data.length + 3) / 4 * 4 : 0;
}

static char *put_chunk(char *out, const char type[4], wnio_span data)
{
    size_t size = chunk_size(data);
    if (size) {
        memset(out, ' ', size);
        memcpy(put_word(out, size - CHUNK_HEADER_BYTES), type, 4);
        memcpy(out + CHUNK_HEADER_BYTES, data.start, data.length);
    }
    return out + size;
}

char *wnio_glb_pack(wnio_span json, wnio_span chunk, size_t *size)
{
    *size = HEADER_BYTES + chunk_size(json) + chunk_size(chunk);
    char *glb = malloc(*size);
    if (!glb)
        return NULL;
    char *out = put_word(put_word(put_word(glb, word_at("glTF")), 2), *size);
    put_chunk(put_chunk(out, "JSON", json), "BIN", chunk);
    return glb;
}
