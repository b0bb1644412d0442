// The triangles of an OBJ or glTF file, on their way to becoming ground.
#ifndef WNIO_MODEL_MODEL_H
#define WNIO_MODEL_MODEL_H

#include "../formats.h"
#include "../weld.h"
#include "feed.h"

typedef struct wnio_triangle {
    uint32_t corners[3]; // Places among the model's vertices.
    uint32_t part;
} wnio_triangle;

// Start with `source`, and the rest zero.
struct wnio_model {
    const wnio_source *source;
    wnio_welder vertices;
    wnio_list triangles;   // wnio_triangle
    wnio_list parts;       // const char *: their names, or NULL.
    wnio_dictionary names; // All that `skip` could have listed, and whether it did.
};

// Appends the parts to the blueprint's ground.
bool wnio_model_finish(wnio_model *model);
void wnio_model_free(wnio_model *model);

// skip.c: warns of each name in `skip` that the file lacks.
bool wnio_model_check_skip(const wnio_model *model);

// solids.c: libwend finds solids inside one mesh. So each one that is closed only by several parts
// together is moved to the first of them. False when memory runs out.
bool wnio_model_join_solids(wnio_model *model);

#endif
