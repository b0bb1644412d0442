// A 2D game in pixels, with SDL2. A left click sends the hero, and a right click drops a rock.
// With --demo it clicks by itself, and ends when the hero has arrived.
#define SDL_MAIN_HANDLED
#include <SDL.h>
#include <wend/wend.h>

#define WIDTH 800
#define HEIGHT 600

static wend_world *make_world(void)
{
    wend_world_def def = WEND_WORLD_DEFAULTS;
    def.unit = 32; // pixels in a metre, which scales the hero's size and speed
    wend_world *world = wend_world_create(&def);
    wend_ground_add(world, wend_box((wend_vec2){400, 300}, (wend_vec2){WIDTH, HEIGHT}, 0),
                    WEND_GROUND_LAYER);
    wend_obstacle_add(world, wend_box((wend_vec2){300, 250}, (wend_vec2){40, 380}, 0.3f),
                      WEND_OBSTACLE_LAYER);
    wend_obstacle_add(world, wend_circle((wend_vec2){540, 380}, 80), WEND_OBSTACLE_LAYER);
    return world;
}

static void click(wend_world *world, wend_agent_id hero, const SDL_MouseButtonEvent *mouse)
{
    wend_vec2 at = {(float)mouse->x, (float)mouse->y};
    if (mouse->button == SDL_BUTTON_LEFT)
        wend_agent_go_to(world, hero, wend_world_point(world, at, 0));
    else
        wend_obstacle_add(world, wend_circle(at, 24), WEND_OBSTACLE_LAYER);
}

static void draw_line(void *renderer, const wend_draw_item *line)
{
    SDL_SetRenderDrawColor(renderer, (Uint8)(line->color >> 24), (Uint8)(line->color >> 16),
                           (Uint8)(line->color >> 8), 255);
    SDL_RenderDrawLineF(renderer, line->points[0].x, line->points[0].y, line->points[1].x,
                        line->points[1].y);
}

static void draw(wend_world *world, SDL_Renderer *renderer)
{
    SDL_SetRenderDrawColor(renderer, 245, 243, 235, 255);
    SDL_RenderClear(renderer);
    wend_draw_def def = WEND_DRAW_DEFAULTS;
    def.parts = WEND_DRAW_OBSTACLES | WEND_DRAW_AGENTS | WEND_DRAW_ROUTES;
    def.line = draw_line;
    def.context = renderer;
    wend_world_draw(world, &def);
    SDL_RenderPresent(renderer);
}

int main(int argc, char **argv)
{
    SDL_Window *window;
    SDL_Renderer *renderer;
    if (SDL_Init(SDL_INIT_VIDEO) != 0 ||
        SDL_CreateWindowAndRenderer(WIDTH, HEIGHT, 0, &window, &renderer) != 0) {
        SDL_Log("%s", SDL_GetError());
        return 1;
    }
    wend_world *world = make_world();
    wend_agent_def def = WEND_AGENT_DEFAULTS;
    def.position = (wend_vec){80, 300, 0};
    def.speed = 240;
    wend_agent_id hero = wend_agent_add(world, &def);

    bool is_demo = argc > 1 && SDL_strcmp(argv[1], "--demo") == 0, quit = false;
    if (is_demo)
        SDL_PushEvent(&(SDL_Event){
            .button = {
                .type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT, .x = 720, .y = 400}});
    for (Uint32 then = SDL_GetTicks(); !quit; SDL_Delay(8)) {
        for (SDL_Event event; SDL_PollEvent(&event);) {
            quit |= event.type == SDL_QUIT;
            if (event.type == SDL_MOUSEBUTTONDOWN)
                click(world, hero, &event.button);
        }
        Uint32 now = SDL_GetTicks();
        wend_world_step(world, (float)(now - then) / 1000);
        then = now;
        draw(world, renderer);
        quit |= is_demo && wend_world_at_rest(world);
    }

    bool failed = is_demo && wend_agent_state(world, hero) != WEND_ARRIVED;
    wend_world_destroy(world);
    SDL_DestroyRenderer(renderer);
    SDL_DestroyWindow(window);
    SDL_Quit();
    return failed;
}
