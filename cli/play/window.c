// Cairo paints each frame, and SDL only shows it, so the window needs no graphics card.
#include "play/window.h"

#include <string.h>

#include "play/input.h"
#include "print.h"
#include "progress.h"
#include "stopwatch.h"
#include "view/backdrop.h"

#define FIRST_WIDTH 1280
#define FIRST_HEIGHT 760

#define FRAME_MICROS (1e6 / 60)

// Seconds: after a longer frame the game falls behind the clock, and does not jump.
#define LONGEST_FRAME 0.1

// Milliseconds between frames while only a message is waiting to fade.
#define MESSAGE_POLL 250

// A display of this density or more is drawn at twice the size.
#define HIGH_DPI 160

typedef struct window {
    const cli_options *options;
    SDL_Window *handle;
    cairo_surface_t *image;
    spot size;      // In the window's own pixels, which `input.scale` turns into the screen's.
    double density; // What the display or the user asks that scale to be.
    game game;
    panel panel;
    input input;
    backdrop backdrop;
    LIST(double) frame_micros; // Kept with --json.
} window;

static cli_status report_sdl(void)
{
    return cli_report(CLI_FAILED, "cannot open a window: %s", SDL_GetError());
}

static cli_status start_sdl(void)
{
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    if (SDL_Init(SDL_INIT_VIDEO) != 0)
        return report_sdl();
    const char *driver = SDL_GetCurrentVideoDriver();
    // X11 takes the pixels as they are, without starting OpenGL.
    if (strcmp(driver, "x11") == 0)
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    if (!SDL_getenv("SDL_VIDEODRIVER") &&
        (strcmp(driver, "offscreen") == 0 || strcmp(driver, "dummy") == 0))
        return cli_report(
            CLI_FAILED,
            "cannot open a window: there is no display. --draw makes pictures without one");
    return CLI_OK;
}

// Other systems scale the window themselves. X11 leaves that to each program.
static double density_of_display(const cli_options *options)
{
    float dpi = 0;
    if (cli_has(options, CLI_SCALE))
        return options->scale;
    bool is_x11 = strcmp(SDL_GetCurrentVideoDriver(), "x11") == 0;
    return is_x11 && SDL_GetDisplayDPI(0, NULL, &dpi, NULL) == 0 && dpi >= HIGH_DPI ? 2 : 1;
}

static cli_status open_window(window *self)
{
    const cli_options *options = self->options;
    self->density = density_of_display(options);
    spot size = {options->width, options->height};
    if (!cli_has(options, CLI_SIZE)) {
        SDL_Rect room = {0, 0, INT16_MAX, INT16_MAX};
        SDL_GetDisplayUsableBounds(0, &room);
        size = (spot){fmin(FIRST_WIDTH * self->density, room.w),
                      fmin(FIRST_HEIGHT * self->density, room.h * 0.96)};
    }
    self->handle =
        SDL_CreateWindow("wend", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, (int)size.x,
                         (int)size.y, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    return self->handle && SDL_GetWindowSurface(self->handle) ? CLI_OK : report_sdl();
}

// Follows the window's size. One that is too small for the panel shows everything smaller.
static area measure_window(window *self, const SDL_Surface *screen)
{
    int width = 1, height = 1;
    SDL_GetWindowSize(self->handle, &width, &height);
    double system_scale = (double)screen->w / width;
    double scale =
        fmin(self->density * system_scale,
             fmin((double)screen->w / LEAST_WINDOW_WIDTH, (double)screen->h / LEAST_WINDOW_HEIGHT));
    if (!self->image || scale != self->input.scale ||
        cairo_image_surface_get_width(self->image) != screen->w ||
        cairo_image_surface_get_height(self->image) != screen->h) {
        cairo_surface_destroy(self->image);
        self->image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, screen->w, screen->h);
        cairo_surface_set_device_scale(self->image, scale, scale);
    }
    self->input.scale = scale;
    self->input.mouse_scale = system_scale / scale;
    self->size = (spot){screen->w / scale, screen->h / scale};
    // On whole pixels of the screen, where copying the backdrop is quick.
    return (area){{floor(PANEL_WIDTH * scale) / scale, 0},
                  {self->size.x, ceil((self->size.y - STATUS_HEIGHT) * scale) / scale}};
}

static void fit_lens(lens *lens, area frame)
{
    spot before = area_size(lens->frame), now = area_size(frame);
    if (before.x == now.x && before.y == now.y)
        return;
    lens->zoom *= fmin(now.x, now.y * 4 / 3) / fmin(before.x, before.y * 4 / 3);
    lens->frame = frame;
    lens_update(lens);
}

static cli_status paint(window *self)
{
    SDL_Surface *screen = SDL_GetWindowSurface(self->handle);
    if (!screen)
        return report_sdl();
    view *seen = &self->game.view;
    fit_lens(&seen->lens, measure_window(self, screen));
    if (cairo_surface_status(self->image) != CAIRO_STATUS_SUCCESS)
        return cli_out_of_memory();
    self->backdrop.animates = !self->game.paused && !wend_world_at_rest(seen->world);
    if (view_record(seen) != CLI_OK || view_refresh(seen) != CLI_OK ||
        backdrop_paint(&self->backdrop, seen, self->image, self->input.scale) != CLI_OK)
        return CLI_FAILED;

    canvas whole = canvas_begin(self->image, &seen->lens, (area){{0, 0}, self->size});
    squad_paint_box(&self->game, &whole);
    panel_paint(&self->panel, &self->game, &whole, self->size);
    canvas_end(&whole);
    cairo_surface_flush(self->image);
    SDL_ConvertPixels(screen->w, screen->h, SDL_PIXELFORMAT_RGB888,
                      cairo_image_surface_get_data(self->image),
                      cairo_image_surface_get_stride(self->image), screen->format->format,
                      screen->pixels, screen->pitch);
    SDL_UpdateWindowSurface(self->handle);
    return CLI_OK;
}

// Returns false when the user has closed the window.
static bool take_events(window *self)
{
    for (SDL_Event event; SDL_PollEvent(&event);) {
        if (event.type == SDL_QUIT)
            return false;
        input_take(&self->input, &event);
    }
    return true;
}

static cli_status run_frames(window *self)
{
    game *played = &self->game;
    cli_status status = CLI_OK;
    for (double dt = FRAME_MICROS / 1e6; status == CLI_OK;) {
        cli_stopwatch frame = cli_stopwatch_start();
        if (!take_events(self))
            break;
        bool panning = input_hold(&self->input, dt);
        if (!played->paused)
            game_step(played, dt);
        view_follow(&played->view, dt);
        status = paint(self);
        fflush(stdout);

        double micros = cli_stopwatch_micros(frame);
        if (cli_has(self->options, CLI_JSON))
            list_push(&self->frame_micros, micros);
        if (micros < FRAME_MICROS)
            SDL_Delay((Uint32)((FRAME_MICROS - micros) / 1000));
        dt = fmin(cli_stopwatch_micros(frame) / 1e6, LONGEST_FRAME);
        if (!panning && self->backdrop.draft_frames == 0 &&
            played->view.cutaway.wanted_seconds == 0 && game_is_at_rest(played))
            SDL_WaitEventTimeout(NULL, played->message_seconds > 0 ? MESSAGE_POLL : -1);
        played->message_seconds -= cli_stopwatch_micros(frame) / 1e6;
    }
    return status;
}

static int compare_doubles(const void *a, const void *b)
{
    return compare_numbers(*(const double *)a, *(const double *)b);
}

static void print_frame_times(window *self)
{
    size_t count = self->frame_micros.count;
    list_sort(&self->frame_micros, compare_doubles);
    printf("{\"event\": \"closed\", \"frames\": %zu, \"median_frame_micros\": ", count);
    cli_json_micros(count ? self->frame_micros.items[count / 2] : 0);
    fputs(", \"worst_frame_micros\": ", stdout);
    cli_json_micros(count ? list_last(&self->frame_micros) : 0);
    puts("}");
}

static cli_status play(window *self, wend_level *level)
{
    area frame = measure_window(self, SDL_GetWindowSurface(self->handle));
    bool prints = cli_has(self->options, CLI_JSON);
    cli_progress_begin("Opening the window");
    cli_status status = game_open(&self->game, level, self->options, frame);
    if (status == CLI_OK)
        status = paint(self);
    cli_progress_end();
    if (status == CLI_OK && prints)
        puts("{\"event\": \"opened\"}");
    if (status == CLI_OK)
        status = run_frames(self);
    if (status == CLI_OK && prints)
        print_frame_times(self);
    game_free(&self->game);
    return status;
}

cli_status play_in_window(wend_level *level, const cli_options *options)
{
    window self = {.options = options,
                   .backdrop = {.hurries = true},
                   .input = {.game = &self.game, .panel = &self.panel}};
    cli_status status = start_sdl();
    if (status == CLI_OK)
        status = open_window(&self);
    if (status == CLI_OK)
        status = play(&self, level);
    backdrop_free(&self.backdrop);
    cairo_surface_destroy(self.image);
    list_free(&self.panel.buttons);
    list_free(&self.frame_micros);
    if (self.handle)
        SDL_DestroyWindow(self.handle);
    SDL_Quit();
    return status;
}
