// tinyobjloader, for C.
#ifndef WNIO_OBJ_LIBRARY_H
#define WNIO_OBJ_LIBRARY_H

#include <wend/types.h>

#ifdef __cplusplus
extern "C" {
#endif

// Each returns false to hear no more.
typedef struct wnio_obj_listener {
    void *context;
    bool (*vertex)(void *context, wend_vec point);
    bool (*face)(void *context, const int32_t *indices, size_t count); // As they are written.
    bool (*group)(void *context, const char *const *names, size_t count);
    bool (*object)(void *context, const char *name);
} wnio_obj_listener;

// False if the listener stopped it, or memory ran out. It opens no file.
bool wnio_obj_parse(char *text, size_t size, const wnio_obj_listener *listener);

#ifdef __cplusplus
}
#endif

#endif
