// Typed reading of parsed JSON, with errors that name the place, as in "obstacles[3].circle".
#ifndef WNIO_NODE_H
#define WNIO_NODE_H

#include <jansson.h>

#include "formats.h"

typedef struct wnio_document {
    const wnio_source *source;
    json_t *root;
    wnio_dictionary warned; // The warnings given so far, so that a crowd repeats none.
} wnio_document;

// A value and the way to it. Its parent must outlast it.
typedef struct wnio_node {
    json_t *json; // NULL when the value is absent or null.
    const struct wnio_node *parent;
    const char *key; // NULL for the item `index` of a list.
    size_t index;
    wnio_document *document;
} wnio_node;

// Close the document whether or not it opened.
bool wnio_document_open(wnio_document *document, const wnio_source *source, wnio_node *root);
void wnio_document_close(wnio_document *document);

wnio_node wnio_member(const wnio_node *object, const char *key);
wnio_node wnio_item(const wnio_node *list, size_t index);

// As wnio_fail and wnio_warn, at a node. A warning is given once for each key and text.
bool wnio_node_fail(wnio_node node, const char *format, ...) WNIO_PRINTF(2);
bool wnio_node_warn(wnio_node node, const char *format, ...) WNIO_PRINTF(2);
bool wnio_node_fail_memory(wnio_node node);
bool wnio_node_expected(wnio_node node, const char *expected);

// Stores the node's file and place, as text that the blueprint keeps.
bool wnio_node_where(wnio_node node, const char **where);

// The readers below pass over an absent node, and leave `value` as it was.

typedef struct wnio_range {
    double least, most;
    bool whole;
    const char *text; // What a number in range is, as in "a number from 0 to 1".
} wnio_range;

extern const wnio_range wnio_coordinate, wnio_length, wnio_above_zero, wnio_positive,
    wnio_not_negative, wnio_angle;

bool wnio_read_double(wnio_node node, const wnio_range *range, double *value);
bool wnio_read_float(wnio_node node, const wnio_range *range, float *value);
bool wnio_read_int(wnio_node node, const wnio_range *range, int32_t *value);
bool wnio_read_radians(wnio_node node, const wnio_range *range, float *value);
bool wnio_read_flag(wnio_node node, int32_t *value);

// The blueprint keeps the text.
bool wnio_read_text(wnio_node node, const char **value);

// Stores the place of the node's text among `choices`, which end with NULL.
bool wnio_read_choice(wnio_node node, const char *const *choices, int32_t *value);

bool wnio_read_each(wnio_node list, bool (*read_item)(wnio_node item));

#endif
