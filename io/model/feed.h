// How a reader, which may be C++, hands over the triangles of an OBJ or glTF file. What returns
// false has reported why.
#ifndef WNIO_MODEL_FEED_H
#define WNIO_MODEL_FEED_H

#include <wend/types.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct wnio_model wnio_model;

// Notes a name that the file has, and sets `*skipped` if the option `skip` lists it.
bool wnio_model_see_name(wnio_model *model, const char *name, bool *skipped);

// Starts a part, which becomes one piece of ground. `name` may be empty.
bool wnio_model_add_part(wnio_model *model, const char *name, uint32_t *part);

// The corners are in the world, and within WEND_MAX_COORDINATE.
bool wnio_model_add_triangle(wnio_model *model, uint32_t part, const wend_vec corners[3]);

// Both put the file's name first, and return false.
bool wnio_model_fail(const wnio_model *model, const char *cause);
bool wnio_model_fail_memory(const wnio_model *model);

#ifdef __cplusplus
}
#endif

#endif
