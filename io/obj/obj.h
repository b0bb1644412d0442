// The parts of the OBJ reader.
#ifndef WNIO_OBJ_OBJ_H
#define WNIO_OBJ_OBJ_H

#include "../model/model.h"
#include "../scan.h"

// vet.c
bool wnio_starts_obj(wnio_span first_word);

// tinyobjloader takes a bad number for 0, checks no index, and knows neither continued lines nor
// comments after a statement. So this refuses what is wrong, by line, and appends the chars of
// the sound `v`, `f`, `g` and `o` statements to `text`. It spoils the source's bytes.
bool wnio_obj_vet(const wnio_source *source, wnio_list *text);

// read.c
bool wnio_read_obj(const wnio_source *source);

// polygon.c: adds a face of three or more corners, which may be concave, as `count - 2` triangles.
// It changes `corners`, and adds its work to `*tests`.
bool wnio_obj_add_polygon(wnio_model *model, uint32_t part, wend_vec *corners, size_t count,
                          size_t *tests);

#endif
