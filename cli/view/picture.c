#include "picture.h"

#include <string.h>

#include <cairo-svg.h>

#include "progress.h"
#include "view/backdrop.h"
#include "view/gif.h"

// Pixels: the longer side of a picture, and the least of the shorter, unless --size is given.
#define LONG_SIDE 1200
#define GIF_LONG_SIDE 800
#define SHORT_SIDE 240

// A longer run is sped up to fit.
#define GIF_HUNDREDTHS 5
#define GIF_MOST_FRAMES 400
#define GIF_CROWD_STRIDE 2 // A crowd changes most pixels, so it gets one frame in this many.
#define GIF_LAST_HUNDREDTHS 150

struct cli_picture {
    const cli_options *options;
    view view;
    backdrop backdrop;
    cairo_surface_t *image;
    FILE *file;
    gif *movie;
    int frames;
};

static area frame_for(const view *view, const cli_options *options)
{
    if (cli_has(options, CLI_SIZE))
        return (area){{0, 0}, {options->width, options->height}};
    double side = options->format == CLI_GIF ? GIF_LONG_SIDE : LONG_SIDE;
    spot size = view->lens.in_3d ? (spot){16, 10} : area_size(view->scenery.bounds);
    double scale = side / fmax(size.x, size.y);
    return (area){
        {0, 0}, {fmax(round(size.x * scale), SHORT_SIDE), fmax(round(size.y * scale), SHORT_SIDE)}};
}

cli_status cli_picture_open(wend_level *level, const cli_options *options, cli_picture **picture)
{
    *picture = options->draw ? calloc(1, sizeof **picture) : NULL;
    cli_picture *self = *picture;
    if (!self)
        return options->draw ? cli_out_of_memory() : CLI_OK;
    self->options = options;
    cli_progress_begin("Drawing");
    cli_status status =
        view_open(&self->view, level, options, (area){{0, 0}, {LONG_SIDE, LONG_SIDE}});
    self->view.lens.frame = frame_for(&self->view, options);
    view_fit(&self->view);
    cli_progress_end();
    return status;
}

// The library finds what an agent can reach, so one is lent, and never shown.
cli_status cli_picture_see_as(cli_picture *picture, wend_vec from, float radius, uint32_t avoid)
{
    if (!picture)
        return CLI_OK;
    wend_agent_def def = WEND_AGENT_DEFAULTS;
    def.position = from;
    def.radius = radius;
    def.avoid = avoid;
    view *seen = &picture->view;
    def.height = wend_level_height(seen->level);
    seen->roster.count = 0;
    cli_progress_begin("Drawing");
    seen->seen_by = (viewpoint){.agent = wend_agent_add(seen->world, &def),
                                .profile = seen->seen_by.profile,
                                .avoid = avoid,
                                .radius = radius,
                                .height = def.height};
    cli_progress_end();
    if (seen->seen_by.agent || wend_world_status(seen->world) == WEND_ERROR_NO_ROOM)
        return CLI_OK;
    return cli_report(CLI_FAILED, "%s", wend_world_error(seen->world));
}

void cli_picture_add_path(cli_picture *picture, const cli_answer *answer)
{
    if (picture)
        view_add_path(&picture->view, answer);
}

static cli_status open_file(cli_picture *self)
{
    return self->file
               ? CLI_OK
               : cli_create("--draw", self->options->draw, self->options->level, &self->file);
}

static cli_status paint_image(cli_picture *self)
{
    cli_status status = view_refresh(&self->view);
    spot size = self->view.lens.frame.high;
    if (!self->image)
        self->image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)size.x, (int)size.y);
    if (cairo_surface_status(self->image) != CAIRO_STATUS_SUCCESS)
        return cli_out_of_memory();
    if (status == CLI_OK)
        status = backdrop_paint(&self->backdrop, &self->view, self->image, 1);
    return status == CLI_OK ? open_file(self) : status;
}

static cli_status add_frame(cli_picture *self, int hundredths)
{
    view_follow(&self->view, hundredths / 100.0);
    cli_status status = paint_image(self);
    if (status != CLI_OK)
        return status;
    spot size = self->view.lens.frame.high;
    if (!self->movie)
        self->movie = gif_begin(self->file, (int)size.x, (int)size.y);
    if (!self->movie)
        return cli_out_of_memory();
    gif_add(self->movie, self->image, hundredths);
    return CLI_OK;
}

cli_status cli_picture_record(cli_picture *picture, double time, double duration)
{
    if (!picture)
        return CLI_OK;
    cli_status status = view_record(&picture->view);
    double interval = fmax(GIF_HUNDREDTHS / 100.0, duration / GIF_MOST_FRAMES);
    int due = (int)(time / interval + 1) - picture->frames;
    if (status != CLI_OK || picture->options->format != CLI_GIF || due <= 0)
        return status;
    if (view_has_crowd(&picture->view) && due < GIF_CROWD_STRIDE)
        due = GIF_CROWD_STRIDE;
    picture->frames += due;
    return add_frame(picture, due * GIF_HUNDREDTHS);
}

static cairo_status_t write_to(void *file, const unsigned char *bytes, unsigned count)
{
    return fwrite(bytes, 1, count, file) == count ? CAIRO_STATUS_SUCCESS : CAIRO_STATUS_WRITE_ERROR;
}

static bool paint_svg(const view *seen, const backdrop *level, FILE *drawing, FILE *text)
{
    area frame = seen->lens.frame;
    cairo_surface_t *surface =
        cairo_svg_surface_create_for_stream(write_to, drawing, frame.high.x, frame.high.y);
    cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PX);
    canvas page = canvas_begin(surface, &seen->lens, frame);
    page.svg_text = text;
    if (seen->scenery.relief.exists) {
        cairo_set_source_surface(page.cr, level->coats[0], 0, 0);
        cairo_paint(page.cr);
        paint_over_relief(seen, &page, &level->sight);
    } else {
        paint_ground(seen, &page);
        paint_tracks(seen, &page);
        paint_solids(seen, &page);
        paint_agents(seen, &page);
    }
    canvas_end(&page);
    cairo_surface_finish(surface);
    bool painted = cairo_surface_status(surface) == CAIRO_STATUS_SUCCESS;
    cairo_surface_destroy(surface);
    return painted;
}

// The text goes in before Cairo's closing tag.
static cli_status write_svg(cli_picture *self)
{
    cli_status status = view_refresh(&self->view);
    if (status == CLI_OK && self->view.scenery.relief.exists)
        status = backdrop_render(&self->backdrop, &self->view, 1);
    if (status != CLI_OK)
        return status;
    char *parts[2] = {NULL, NULL};
    size_t sizes[2];
    FILE *drawing = open_memstream(&parts[0], &sizes[0]),
         *text = open_memstream(&parts[1], &sizes[1]);
    bool painted = drawing && text && paint_svg(&self->view, &self->backdrop, drawing, text);
    painted &= drawing && fclose(drawing) == 0;
    painted &= text && fclose(text) == 0;
    const char *end = painted ? strstr(parts[0], "</svg>") : NULL;
    status = end ? open_file(self) : cli_out_of_memory();
    if (status == CLI_OK && end) {
        fwrite(parts[0], 1, (size_t)(end - parts[0]), self->file);
        fputs(parts[1], self->file);
        fputs(end, self->file);
    }
    free(parts[0]);
    free(parts[1]);
    return status;
}

static cli_status write_png(cli_picture *self)
{
    cli_status status = paint_image(self);
    bool written =
        status != CLI_OK || cairo_surface_write_to_png_stream(self->image, write_to, self->file) ==
                                CAIRO_STATUS_SUCCESS;
    // Closing the file reports an error in writing it.
    return written || ferror(self->file) ? status : cli_out_of_memory();
}

// Paths are cut for their highest point, so that none of them is cut off.
static void cut_for_still(view *seen)
{
    if (seen->cutaway.follows)
        seen->cutaway.height = INFINITY;
    if (seen->paths.count == 0) {
        view_follow(seen, INFINITY);
        return;
    }
    const waypoint *highest = seen->path_points.items;
    for (size_t i = 1; i < seen->path_points.count; i++) {
        if (seen->path_points.items[i].height > highest->height)
            highest = &seen->path_points.items[i];
    }
    cutaway_follow(&seen->cutaway, &seen->scenery.relief, &seen->lens,
                   (perch){highest->at, highest->height}, INFINITY);
}

cli_status cli_picture_close(cli_picture *picture, cli_status status)
{
    if (!picture)
        return status;
    cli_format format = picture->options->format;
    cli_progress_begin("Drawing");
    // A run may have added ground, or moved it.
    if (status == CLI_OK && format != CLI_GIF) {
        status = view_refresh(&picture->view);
        view_fit(&picture->view);
        cut_for_still(&picture->view);
    }
    if (status == CLI_OK && format == CLI_GIF)
        status = add_frame(picture, GIF_LAST_HUNDREDTHS);
    else if (status == CLI_OK)
        status = format == CLI_SVG ? write_svg(picture) : write_png(picture);
    if (picture->movie && !gif_end(picture->movie) && !ferror(picture->file) && status == CLI_OK)
        status = cli_out_of_memory();
    if (picture->file && cli_close(picture->file, picture->options->draw) != CLI_OK)
        status = CLI_FAILED;
    cairo_surface_destroy(picture->image);
    backdrop_free(&picture->backdrop);
    view_free(&picture->view);
    free(picture);
    cli_progress_end();
    return status;
}
