// Rollback: another player's click arrives late, so the game goes back and plays on from there.
// It ends with the same bits as a game that had the click in time.
#include <stdio.h>
#include <stdlib.h>
#include <wend/wend.h>

#define CLICK_FRAME 30
#define LAST_FRAME 90

typedef struct game {
    wend_world *world;
    wend_agent_id ours, theirs;
} game;

static game begin(void)
{
    wend_world *world = wend_world_create(NULL);
    wend_ground_add(world, wend_box((wend_vec2){10, 5}, (wend_vec2){20, 10}, 0), WEND_GROUND_LAYER);
    wend_obstacle_add(world, wend_circle((wend_vec2){10, 5}, 2), WEND_OBSTACLE_LAYER);
    wend_agent_def def = WEND_AGENT_DEFAULTS;
    def.position = (wend_vec){4, 5, 0};
    game fresh = {world, wend_agent_add(world, &def), 0};
    def.position = (wend_vec){14, 5, 0};
    fresh.theirs = wend_agent_add(world, &def);
    wend_agent_go_to(world, fresh.ours, (wend_vec){18, 5, 0});
    return fresh;
}

static void play(game self, int from, int to, bool knows_of_click)
{
    for (int frame = from; frame < to; frame++) {
        if (knows_of_click && frame == CLICK_FRAME)
            wend_agent_go_to(self.world, self.theirs, (wend_vec){2, 5, 0});
        wend_world_step(self.world, 1.0f / 60);
    }
}

int main(void)
{
    game prompt = begin(), late = begin();
    play(prompt, 0, LAST_FRAME, true);

    // A real game keeps a snapshot of each frame that is not yet confirmed.
    play(late, 0, CLICK_FRAME, false);
    size_t size = wend_world_save(late.world, NULL, NULL, 0);
    void *snapshot = malloc(size);
    wend_world_save(late.world, NULL, snapshot, size);
    play(late, CLICK_FRAME, LAST_FRAME, false);
    bool was_wrong = wend_world_hash(late.world) != wend_world_hash(prompt.world);

    if (wend_world_restore(late.world, snapshot, size) != WEND_OK)
        puts(wend_world_error(late.world));
    play(late, CLICK_FRAME, LAST_FRAME, true);
    bool agrees = wend_world_hash(late.world) == wend_world_hash(prompt.world);
    printf("the games %s, from a snapshot of %lu bytes\n", agrees ? "agree" : "differ",
           (unsigned long)size);

    free(snapshot);
    wend_world_destroy(prompt.world);
    wend_world_destroy(late.world);
    return was_wrong && agrees ? 0 : 1;
}
