// OpenGL draws the level into textures, and the picture and its depths are read back. Cairo paints
// what moves over that, so the window and the files still get plain pixels.
#include "view/render.h"

#include "view/gl/context.h"
#include "view/gl/shaders.h"

// As a share of the headroom: how far below the cut the inside of a wall is filled in.
#define LIP 0.2

// Pixels.
#define WALL_WIDTH 1.6
#define SECTION_WIDTH 1.5

// Rising, so that the first three are the units of the finishing shader's samplers.
enum {
    LEVEL,
    TINTS,
    DEPTHS,
    FINISHED,
    SHRUNK,
    TEXTURE_COUNT
};

struct renderer {
    gl_context context;
    GLuint plain, finish;
    GLuint textures[TEXTURE_COUNT], frames[TEXTURE_COUNT];
    int columns, rows, samples;
    vertex_list props, lips, section;
};

renderer *renderer_open(void)
{
    renderer *self = calloc(1, sizeof *self);
    if (self && gl_context_open(&self->context)) {
        self->plain = gl_program(plain_vertex_shader, plain_fragment_shader);
        self->finish = gl_program(finish_vertex_shader, finish_fragment_shader);
    }
    if (!self || !self->plain || !self->finish) {
        cli_report(CLI_FAILED, "cannot show a 3D level: EGL found no driver for OpenGL 3. Mesa has "
                               "one that needs no graphics card");
        renderer_close(self);
        return NULL;
    }
    glGenTextures(TEXTURE_COUNT, self->textures);
    glGenFramebuffers(TEXTURE_COUNT, self->frames);
    glEnableVertexAttribArray(0);
    glEnableVertexAttribArray(1);
    return self;
}

void renderer_close(renderer *renderer)
{
    if (!renderer)
        return;
    gl_context_close(&renderer->context);
    list_free(&renderer->props);
    list_free(&renderer->lips);
    list_free(&renderer->section);
    free(renderer);
}

static void make_textures(renderer *self, int columns, int rows, int samples)
{
    if (self->columns == columns && self->rows == rows && self->samples == samples)
        return;
    self->columns = columns;
    self->rows = rows;
    self->samples = samples;
    for (GLenum i = 0; i < TEXTURE_COUNT; i++) {
        int times = i == SHRUNK ? 1 : samples;
        glActiveTexture(GL_TEXTURE0 + i);
        glBindTexture(GL_TEXTURE_2D, self->textures[i]);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        glTexImage2D(GL_TEXTURE_2D, 0, i == DEPTHS ? GL_DEPTH_COMPONENT32F : GL_RGBA8,
                     columns * times, rows * times, 0, i == DEPTHS ? GL_DEPTH_COMPONENT : GL_BGRA,
                     i == DEPTHS ? GL_FLOAT : GL_UNSIGNED_BYTE, NULL);
    }
    for (int i = 0; i < TEXTURE_COUNT; i++) {
        glBindFramebuffer(GL_FRAMEBUFFER, self->frames[i]);
        if (i != DEPTHS)
            glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D,
                                   self->textures[i], 0);
        if (i <= DEPTHS)
            glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D,
                                   self->textures[DEPTHS], 0);
    }
}

// Row 0 is the top one, as it is to Cairo.
static void set_camera(const renderer *self, const sight *seen)
{
    const lens *eye = &seen->lens;
    spot size = area_size(eye->frame), middle = area_centre(eye->frame);
    double range = seen->top - seen->bottom;
    const double from_above[] = {0, 0, -2 / range, 2 * (seen->top - eye->height) / range - 1};
    float matrix[4][4];
    for (int i = 0; i < 4; i++) {
        double w = eye->rows[2][i];
        matrix[i][0] = (float)(2 * (eye->rows[0][i] - middle.x * w) / size.x);
        matrix[i][1] = (float)(2 * (eye->rows[1][i] - middle.y * w) / size.y);
        matrix[i][2] = (float)(eye->in_3d ? w - (i == 3) * 2 * SIGHT_NEAREST : from_above[i]);
        matrix[i][3] = (float)w;
    }
    glUseProgram(self->plain);
    glUniformMatrix4fv(glGetUniformLocation(self->plain, "to_screen"), 1, GL_FALSE, matrix[0]);
    glUniform3f(glGetUniformLocation(self->plain, "centre"), (float)eye->centre.x,
                (float)eye->centre.y, (float)eye->height);
    spot back = eye->in_3d ? spot_minus(eye->eye, eye->centre) : (spot){0, 0};
    glUniform4f(glGetUniformLocation(self->plain, "eye"), (float)back.x, (float)back.y,
                eye->in_3d ? (float)(eye->eye_height - eye->height) : 1, eye->in_3d);
    glFrontFace(eye->flipped ? GL_CCW : GL_CW);
}

static void set_slab(const renderer *self, const sight *seen, double bottom, double top)
{
    glUniform2f(glGetUniformLocation(self->plain, "slab"),
                (float)(fmax(bottom, seen->bottom) - seen->lens.height),
                (float)(fmin(top, seen->top) - seen->lens.height));
}

static void draw_vertices(GLenum kind, const vertex *vertices, size_t count)
{
    if (count == 0)
        return;
    glVertexAttribPointer(0, 3, GL_FLOAT, GL_FALSE, sizeof *vertices, &vertices->x);
    glVertexAttribPointer(1, 4, GL_UNSIGNED_BYTE, GL_TRUE, sizeof *vertices, vertices->ink);
    glDrawArrays(kind, 0, (GLsizei)count);
}

static void draw(const renderer *self, GLenum kind, const vertex_list *list, double lift)
{
    glUniform1f(glGetUniformLocation(self->plain, "lift"), (float)lift);
    draw_vertices(kind, list->items, list->count);
}

static void begin_coat(const renderer *self, int texture, color ink, GLbitfield more)
{
    glBindFramebuffer(GL_FRAMEBUFFER, self->frames[texture]);
    glClearColor((float)(ink >> 24) / 255, (float)(ink >> 16 & 255) / 255,
                 (float)(ink >> 8 & 255) / 255, 0);
    glClear(GL_COLOR_BUFFER_BIT | more);
}

static void draw_level(renderer *self, const scenery *all, const sight *seen, double density)
{
    const relief *level = &all->relief;
    glDepthMask(GL_TRUE);
    begin_coat(self, LEVEL, COLOR_BACKDROP, GL_DEPTH_BUFFER_BIT);
    double lip = LIP * level->headroom;
    self->props.count = self->lips.count = self->section.count = 0;
    relief_add_props(all, seen->cut, &self->props);
    relief_add_section(level, seen->cut, &self->lips, &self->section);

    set_slab(self, seen, seen->cut - lip, seen->cut);
    draw(self, GL_TRIANGLES, &self->lips, lip / 20);
    set_slab(self, seen, -INFINITY, INFINITY);
    glLineWidth((float)(SECTION_WIDTH * density));
    draw(self, GL_LINES, &self->section, 0);
    set_slab(self, seen, -INFINITY, seen->cut);
    draw(self, GL_TRIANGLES, &level->triangles, 0);
    draw(self, GL_TRIANGLES, &self->props, 0);
}

// On stairs the walkable surface may lie a step under the real one.
static void draw_tints(const renderer *self, const relief *level, const sight *seen, double density)
{
    glDepthMask(GL_FALSE);
    begin_coat(self, TINTS, 0, 0);
    draw(self, GL_TRIANGLES, &level->tints, seen->slack + level->climb / 2);
    glLineWidth((float)density);
    draw(self, GL_LINES, &level->mesh, seen->slack);
    glLineWidth((float)(WALL_WIDTH * density));
    draw(self, GL_LINES, &level->walls, seen->slack);
}

static void finish(const renderer *self, const sight *seen, double density)
{
    static const vertex everywhere[] = {{-1, -1, 0, {0}}, {3, -1, 0, {0}}, {-1, 3, 0, {0}}};
    static const char *const samplers[] = {"level", "tints", "depths"};
    glBindFramebuffer(GL_FRAMEBUFFER, self->frames[FINISHED]);
    glUseProgram(self->finish);
    for (int i = 0; i <= DEPTHS; i++)
        glUniform1i(glGetUniformLocation(self->finish, samplers[i]), i);
    glUniform1i(glGetUniformLocation(self->finish, "reach"), (GLint)fmax(round(density), 1));
    const lens *eye = &seen->lens;
    double distance =
        hypot(spot_distance(eye->eye, eye->centre), eye->eye_height - eye->height) * eye->zoom;
    double step = 1 / (eye->in_3d ? distance : (seen->top - seen->bottom) * eye->zoom);
    glUniform2f(glGetUniformLocation(self->finish, "pixel_depth"), (float)step,
                eye->in_3d ? (float)-step : 0);
    draw_vertices(GL_TRIANGLES, everywhere, 3);
}

static void read_back(const renderer *self, cairo_surface_t *image, sight *seen)
{
    list_reserve(&seen->depths, (size_t)seen->columns * (size_t)seen->rows);
    glBindFramebuffer(GL_FRAMEBUFFER, self->frames[LEVEL]);
    glReadPixels(0, 0, seen->columns, seen->rows, GL_DEPTH_COMPONENT, GL_FLOAT, seen->depths.items);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, self->frames[FINISHED]);
    if (self->samples > 1) {
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, self->frames[SHRUNK]);
        glBlitFramebuffer(0, 0, seen->columns, seen->rows, 0, 0, self->columns, self->rows,
                          GL_COLOR_BUFFER_BIT, GL_LINEAR);
        glBindFramebuffer(GL_READ_FRAMEBUFFER, self->frames[SHRUNK]);
    }
    cairo_surface_flush(image);
    glReadPixels(0, 0, self->columns, self->rows, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV,
                 cairo_image_surface_get_data(image));
    cairo_surface_mark_dirty(image);
}

static void switch_tests(void (*set)(GLenum))
{
    static const GLenum tests[] = {GL_DEPTH_TEST, GL_CULL_FACE, GL_CLIP_DISTANCE0,
                                   GL_CLIP_DISTANCE1};
    for (size_t i = 0; i < sizeof tests / sizeof *tests; i++)
        set(tests[i]);
}

cli_status renderer_draw(renderer *renderer, const view *view, cairo_surface_t *image, double scale,
                         int samples, sight *sight)
{
    if (cairo_surface_status(image) != CAIRO_STATUS_SUCCESS)
        return cli_out_of_memory();
    const relief *level = &view->scenery.relief;
    make_textures(renderer, cairo_image_surface_get_width(image),
                  cairo_image_surface_get_height(image), samples);
    *sight = (struct sight){.lens = view->lens,
                            .cut = view->cutaway.height,
                            .slack = fmax(0.7 * level->climb, level->headroom / 20),
                            .depths = sight->depths,
                            .columns = renderer->columns * samples,
                            .rows = renderer->rows * samples,
                            .top = level->whole.top + level->headroom + level->climb,
                            .bottom = level->whole.bottom - level->headroom - level->climb};
    glViewport(0, 0, sight->columns, sight->rows);
    set_camera(renderer, sight);
    switch_tests(glEnable);
    draw_level(renderer, &view->scenery, sight, scale * samples);
    draw_tints(renderer, level, sight, scale * samples);
    switch_tests(glDisable);
    finish(renderer, sight, scale * samples);
    read_back(renderer, image, sight);
    if (glGetError() == GL_NO_ERROR)
        return CLI_OK;
    return cli_report(CLI_FAILED, "OpenGL cannot draw a picture of %d by %d pixels",
                      renderer->columns, renderer->rows);
}
