// EGL, and not OSMesa: SDL2's packages already bring it, and it uses a graphics card if there is
// one. Without one, Mesa draws on the processor.
#include "view/gl/context.h"

#include <stddef.h>

#include <EGL/eglext.h>

static bool open_on(gl_context *self, EGLDisplay display)
{
    static const EGLint wanted[] = {EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE,
                                    EGL_OPENGL_BIT, EGL_NONE};
    static const EGLint version[] = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_NONE};
    gl_context_close(self);
    if (!display || !eglInitialize(display, NULL, NULL))
        return false;
    self->display = display;
    EGLConfig config = NULL;
    EGLint count = 0;
    if (eglBindAPI(EGL_OPENGL_API) && eglChooseConfig(display, wanted, &config, 1, &count) && count)
        self->context = eglCreateContext(display, config, EGL_NO_CONTEXT, version);
    return self->context && eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, self->context);
}

bool gl_context_open(gl_context *context)
{
    *context = (gl_context){0};
    return open_on(context, eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, NULL, NULL)) ||
           open_on(context, eglGetDisplay(EGL_DEFAULT_DISPLAY));
}

// The display stays: ending it unloads the driver, which loses memory that Mesa never frees.
void gl_context_close(gl_context *context)
{
    if (context->context) {
        eglMakeCurrent(context->display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
        eglDestroyContext(context->display, context->context);
    }
    eglReleaseThread();
    *context = (gl_context){0};
}

static void attach(GLuint program, GLenum kind, const char *source)
{
    GLuint shader = glCreateShader(kind);
    glShaderSource(shader, 2, (const char *[]){"#version 130\n", source}, NULL);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

GLuint gl_program(const char *vertex_source, const char *fragment_source)
{
    GLuint program = glCreateProgram();
    attach(program, GL_VERTEX_SHADER, vertex_source);
    attach(program, GL_FRAGMENT_SHADER, fragment_source);
    glBindAttribLocation(program, 0, "position");
    glBindAttribLocation(program, 1, "ink");
    glLinkProgram(program);
    GLint linked = 0;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    return linked ? program : 0;
}
