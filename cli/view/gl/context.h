// An OpenGL context that needs no display.
#ifndef CLI_VIEW_GL_CONTEXT_H
#define CLI_VIEW_GL_CONTEXT_H

#include <stdbool.h>

#define EGL_NO_X11
#define GL_GLEXT_PROTOTYPES
#include <EGL/egl.h>
#include <GL/gl.h>

typedef struct gl_context {
    EGLDisplay display;
    EGLContext context;
} gl_context;

// Makes it current. End with gl_context_close, whatever the result.
bool gl_context_open(gl_context *context);
void gl_context_close(gl_context *context);

// Compiles two shaders of GLSL 1.30. Their inputs 0 and 1 are `position` and `ink`. 0 on failure.
GLuint gl_program(const char *vertex_source, const char *fragment_source);

#endif
