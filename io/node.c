#include "node.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "input_limits.h"

const wnio_range wnio_coordinate = {-1e6, 1e6, false, "a number from -1000000 to 1000000"};
const wnio_range wnio_length = {0, 1e6, false, "a number from 0 to 1000000"};
const wnio_range wnio_above_zero = {1e-30, 1e6, false, "a number above 0, up to 1000000"};
const wnio_range wnio_positive = {1e-30, 1e30, false, "a number above 0, up to 1e30"};
const wnio_range wnio_not_negative = {0, 1e30, false, "a number from 0 to 1e30"};
const wnio_range wnio_angle = {-WNIO_MAX_DEGREES, WNIO_MAX_DEGREES, false,
                               "degrees from -1000000 to 1000000"};

static const char *advice_for(const json_error_t *error)
{
    switch (json_error_code(error)) {
    case json_error_premature_end_of_input:
        return " (the file is cut off)";
    case json_error_invalid_utf8:
        return " (save the file as UTF-8)";
    case json_error_invalid_syntax:
        return " (JSON has no comments, single quotes, NaN, Infinity or comma after a last item)";
    default:
        return "";
    }
}

bool wnio_document_open(wnio_document *document, const wnio_source *source, wnio_node *root)
{
    const wnio_file *file = &source->file;
    *document = (wnio_document){.source = source};
    if (file->size > WNIO_MAX_SCENE_BYTES) {
        return wnio_fail(source->report, file->path, "the JSON is over the limit of %zu MiB",
                         WNIO_MAX_SCENE_BYTES / WNIO_MIB);
    }
    json_error_t error = {0};
    document->root = json_loadb(file->bytes, file->size,
                                JSON_REJECT_DUPLICATES | JSON_DECODE_INT_AS_REAL, &error);
    *root = (wnio_node){.json = document->root, .document = document};
    if (document->root)
        return true;
    // Jansson gives up without a word when an allocation fails.
    if (!error.text[0])
        return wnio_fail_memory(source->report, file->path);
    return wnio_fail(source->report, file->path, "line %d, column %d: %s%s", error.line,
                     error.column, error.text, advice_for(&error));
}

void wnio_document_close(wnio_document *document)
{
    json_decref(document->root);
    wnio_dictionary_free(&document->warned);
}

wnio_node wnio_member(const wnio_node *object, const char *key)
{
    json_t *json = json_object_get(object->json, key);
    return (wnio_node){json_is_null(json) ? NULL : json, object, key, 0, object->document};
}

wnio_node wnio_item(const wnio_node *list, size_t index)
{
    return (wnio_node){json_array_get(list->json, index), list, NULL, index, list->document};
}

static void spell_place(const wnio_node *node, char place[WNIO_PLACE_SIZE])
{
    (void)snprintf(place, WNIO_PLACE_SIZE, "%s", node->document->source->file.path);
    const wnio_node *written = node;
    while (written->parent)
        written = written->parent;

    for (const char *joint = ": "; written != node; joint = ".") {
        const wnio_node *next = node;
        while (next->parent != written)
            next = next->parent;
        size_t used = strlen(place);
        if (next->key)
            (void)snprintf(place + used, WNIO_PLACE_SIZE - used, "%s%s", joint, next->key);
        else
            (void)snprintf(place + used, WNIO_PLACE_SIZE - used, "[%zu]", next->index);
        written = next;
    }
}

bool wnio_node_fail(wnio_node node, const char *format, ...)
{
    char cause[WNIO_CAUSE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);

    char place[WNIO_PLACE_SIZE];
    spell_place(&node, place);
    return wnio_fail(node.document->source->report, place, "%s", cause);
}

bool wnio_node_warn(wnio_node node, const char *format, ...)
{
    char cause[WNIO_CAUSE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);

    char gist[2 * WNIO_CAUSE_SIZE];
    (void)snprintf(gist, sizeof gist, "%.100s: %s", node.key ? node.key : "", cause);
    if (wnio_dictionary_get(&node.document->warned, gist, false))
        return true;
    if (!wnio_dictionary_put(&node.document->warned, gist, true))
        return wnio_node_fail_memory(node);

    char place[WNIO_PLACE_SIZE];
    spell_place(&node, place);
    return wnio_warn(node.document->source->report, place, "%s", cause);
}

bool wnio_node_fail_memory(wnio_node node)
{
    return wnio_fail_memory(node.document->source->report, node.document->source->file.path);
}

bool wnio_node_expected(wnio_node node, const char *expected)
{
    const json_t *json = node.json;
    if (json_is_number(json))
        return wnio_node_fail(node, "expected %s, not %.9g", expected, json_number_value(json));
    if (json_is_string(json))
        return wnio_node_fail(node, "expected %s, not \"%.60s\"", expected,
                              json_string_value(json));
    if (json_is_array(json))
        return wnio_node_fail(node, "expected %s, not a list of %zu", expected,
                              json_array_size(json));
    if (json_is_boolean(json))
        return wnio_node_fail(node, "expected %s, not %s", expected,
                              json_is_true(json) ? "true" : "false");
    return wnio_node_fail(node, "expected %s, not %s", expected,
                          json_is_object(json) ? "an object" : "null");
}

static bool keep(wnio_node node, const char *text, const char **copy)
{
    *copy = wnio_pool_copy(&node.document->source->blueprint->pool, text);
    return *copy || wnio_node_fail_memory(node);
}

bool wnio_node_where(wnio_node node, const char **where)
{
    char place[WNIO_PLACE_SIZE];
    spell_place(&node, place);
    return keep(node, place, where);
}

bool wnio_read_double(wnio_node node, const wnio_range *range, double *value)
{
    if (!node.json)
        return true;
    double number = json_number_value(node.json);
    if (!json_is_number(node.json) || number < range->least || number > range->most ||
        (range->whole && number != floor(number)))
        return wnio_node_expected(node, range->text);
    *value = number;
    return true;
}

bool wnio_read_float(wnio_node node, const wnio_range *range, float *value)
{
    double number = (double)*value;
    bool ok = wnio_read_double(node, range, &number);
    *value = (float)number;
    return ok;
}

bool wnio_read_int(wnio_node node, const wnio_range *range, int32_t *value)
{
    double number = *value;
    bool ok = wnio_read_double(node, range, &number);
    *value = (int32_t)number;
    return ok;
}

bool wnio_read_radians(wnio_node node, const wnio_range *range, float *value)
{
    double degrees = 0;
    if (!wnio_read_double(node, range, &degrees))
        return false;
    if (node.json)
        *value = wnio_radians(degrees);
    return true;
}

bool wnio_read_flag(wnio_node node, int32_t *value)
{
    if (!node.json)
        return true;
    if (!json_is_boolean(node.json))
        return wnio_node_expected(node, "true or false");
    *value = json_is_true(node.json);
    return true;
}

bool wnio_read_text(wnio_node node, const char **value)
{
    if (!node.json)
        return true;
    if (!json_is_string(node.json))
        return wnio_node_expected(node, "text in quotes");
    return keep(node, json_string_value(node.json), value);
}

bool wnio_read_choice(wnio_node node, const char *const *choices, int32_t *value)
{
    if (!node.json)
        return true;
    char expected[WNIO_CAUSE_SIZE] = "";
    for (int32_t i = 0; choices[i]; i++) {
        if (json_is_string(node.json) && strcmp(json_string_value(node.json), choices[i]) == 0) {
            *value = i;
            return true;
        }
        size_t used = strlen(expected);
        const char *joint = choices[i + 1] ? ", " : " or ";
        (void)snprintf(expected + used, sizeof expected - used, "%s\"%s\"", i ? joint : "",
                       choices[i]);
    }
    return wnio_node_expected(node, expected);
}

bool wnio_read_each(wnio_node list, bool (*read_item)(wnio_node item))
{
    if (list.json && !json_is_array(list.json))
        return wnio_node_expected(list, "a list");
    for (size_t i = 0; i < json_array_size(list.json); i++) {
        if (!read_item(wnio_item(&list, i)))
            return false;
    }
    return true;
}
