// What the manual's fragments of C take for granted. See scripts/check-snippets.py.
#include <stdio.h>
#include <stdlib.h>
#include <wend/io.h>

#ifdef __cplusplus
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>
extern wend_step_options options;
#else
extern wend_path_options options;
#endif

#define MUD 1
#define DOOR_LAYER 9

typedef struct thing {
    wend_id id, agent;
    wend_vec position;
    float angle;
} thing;

extern wend_world *world;
extern wend_query *query;
extern wend_level *level;
extern wend_camera camera;
extern wend_event event;
extern wend_id hero, worker, dog, guard, agent, cart, tiles, *ids;
extern wend_vec from, to, target, position, animated_position;
extern wend_vec *vertices, *mines, *starts, *targets, *eyes, *marks;
extern wend_vec2 mouse, doorway, extent;
extern wend_hit *hits;
extern thing *crates, *units;
extern float dt, angle;
extern int count, vertex_count, triangle_count, mine_count, *indices;
extern uint8_t *buffer;
extern size_t capacity;
extern char error[WEND_IO_ERROR_SIZE];

void play_jump(uint64_t who, wend_vec start, wend_vec end);
wend_vec move_character(wend_vec velocity, float seconds);
void use(const wend_path *path);
