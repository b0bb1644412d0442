// A level: its blueprint, and the world that was made from it.
#ifndef WNIO_LEVEL_H
#define WNIO_LEVEL_H

#include <time.h>

#include "stage.h"

// An obstacle that an edit added.
typedef struct wnio_addition {
    wnio_piece piece;
    wend_vec2 *points; // These two are from malloc, and the piece's shape refers to them.
    int32_t *hole_sizes;
} wnio_addition;

struct wend_level {
    wend_level_options options;
    wnio_blueprint blueprint;
    wnio_report report;
    wend_world *world;
    wend_profile_id profile;
    wnio_stage stage;
    wend_obstacle_id grid_cells; // Or 0.
    double build_micros;
    size_t next_event;
    wnio_list named;       // wnio_object *: those with a name that have been in the world.
    wnio_dictionary by_id; // From an id, as text, to its place in `named`.
    wnio_list trips;       // wend_trip
    wnio_list additions;   // wnio_addition, oldest first.
};

// build.c: makes the world as it is before the first event.
bool wnio_build(wend_level *level);

// build.c: each puts one object of the blueprint into the world.
bool wnio_add_piece(wend_level *level, wnio_piece *piece);
bool wnio_add_agent(wend_level *level, wnio_agent *agent);

// build.c: a stopwatch.
struct timespec wnio_now(void);
double wnio_micros_since(struct timespec start);

// names.c: an id as the key of a dictionary.
typedef struct wnio_id_text {
    char digits[17];
} wnio_id_text;

wnio_id_text wnio_spell_id(wend_id id);

// names.c: records the id that the world gave an object. A null id reports the world's error.
bool wnio_enrol(wend_level *level, wnio_object *object, wend_id id);

// orders.c: `where` is for an error.
bool wnio_give_order(wend_level *level, wend_agent_id agent, const wnio_order *order,
                     const char *where);

// footing.c
bool wnio_check_footing(wend_level *level);

// edit.c
void wnio_free_additions(wend_level *level);

// save.c: notes the working folder, since the program may leave it before it saves.
bool wnio_note_working_folder(wend_level *level);

// script.c: whether an event changes the blueprint's obstacle at `index`.
bool wnio_script_touches(const wend_level *level, size_t index);

// rehearsal.c: refuses now what would fail when its event came, and turns each click on the ground
// into an order.
bool wnio_rehearse(wend_level *level);

#endif
