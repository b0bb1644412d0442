// The tree of boxes, against a look at every box.
#include "base/arena.h"
#include "geometry/tree_edit.h"
#include "support/stage.h"

#define MOST_BOXES 700

typedef struct yard {
    dice rolls;
    double middle; // far from the origin, floats are coarse
    uint32_t count;
    box boxes[MOST_BOXES];
    memory memory;
    tree tree;
} yard;

static box bounds_of(const void *context, uint32_t item)
{
    return ((const yard *)context)->boxes[item];
}

// Whole numbers make many boxes touch and coincide.
static vec2 random_point(yard *self)
{
    vec2 point;
    point.x = self->middle + dice_real(&self->rolls, -20, 20);
    point.y = self->middle + dice_real(&self->rolls, -20, 20);
    return dice_chance(&self->rolls, 0.5) ? vec2_snap(point, 1) : point;
}

static box random_box(yard *self)
{
    static const double sizes[] = {0, 1, 1, 2, 2, 3, 50};
    vec2 low = random_point(self);
    int kind = dice_int(&self->rolls, 0, 7);
    return kind == 7 ? box_empty() : (box){low, {low.x + sizes[kind], low.y + sizes[kind / 2]}};
}

static void note(bool *found, uint32_t item)
{
    assert_false(found[item]);
    found[item] = true;
}

static void check_walks(yard *self)
{
    vec2 from = random_point(self), to = random_point(self);
    box region = box_include(box_around(from, 0), vec2_mix(from, to, 0.25));
    beam along = {from, vec2_sub(to, from), dice_int(&self->rolls, 0, 1), 1};
    bool in_box[MOST_BOXES] = {0}, in_beam[MOST_BOXES] = {0}, near[MOST_BOXES] = {0};
    tree_walk walks[3];
    for (int i = 0; i < 3; i++)
        tree_walk_begin(&walks[i], &self->tree);
    for (uint32_t item; (item = wn_tree_next_in_box(&walks[0], &region)) != NONE;)
        note(in_box, item);
    for (uint32_t item; (item = wn_tree_next_in_beam(&walks[1], &along)) != NONE;)
        note(in_beam, item);
    for (uint32_t item; (item = wn_tree_next_near(&walks[2], from, 9)) != NONE;)
        note(near, item);

    for (uint32_t i = 0; i < self->count; i++) {
        box own = self->boxes[i];
        assert_true(in_box[i] ? boxes_meet(box_grow(own, 1), region) : !boxes_meet(own, region));
        double distance =
            own.low.x <= own.high.x ? vec2_distance(box_nearest(own, from), from) : ENDLESS;
        assert_true(near[i] ? distance < 5 : distance > 3);
        for (int step = 0; step <= 8 && !in_beam[i]; step++)
            assert_false(box_holds(box_grow(own, along.reach), vec2_mix(from, to, step / 8.0)));
    }
}

static void replace_some(yard *self)
{
    arena scratch;
    wn_arena_begin(&scratch, &self->memory);
    tree_editor editor = {.tree = &self->tree,
                          .memory = &self->memory,
                          .scratch = &scratch.memory,
                          .bounds_of = bounds_of,
                          .context = self};
    assert_true(wn_tree_make_room(&editor, self->count));
    uint32_t first = (uint32_t)dice_int(&self->rolls, 0, (int)self->count - 1);
    uint32_t end = first + (uint32_t)dice_int(&self->rolls, 1, 40);
    for (uint32_t i = first; i < end && i < self->count; i++)
        assert_true(wn_tree_remove(&editor, i));
    for (uint32_t i = first; i < end && i < self->count; i++) {
        self->boxes[i] = random_box(self);
        assert_true(wn_tree_insert(&editor, i));
    }
    assert_true(wn_tree_settle(&editor, self->count));
    wn_arena_end(&scratch);
}

static void test_walks_yield_each_box_that_they_meet_once_through_edits(void **state)
{
    (void)state;
    static const uint32_t counts[] = {1, 2, 8, 9, 64, 65, MOST_BOXES};
    for (uint64_t seed = seeds_begin(); seed < seeds_end(42); seed++) {
        yard self = {.rolls = {seed}, .middle = seed % 3 ? 0 : 900000, .count = counts[seed % 7]};
        for (uint32_t i = 0; i < self.count; i++)
            self.boxes[i] = random_box(&self);
        assert_true(wn_tree_build(&self.tree, &self.memory, self.count, bounds_of, &self));
        for (int round = 0; round < 60; round++) {
            check_walks(&self);
            replace_some(&self);
        }
        wn_tree_free(&self.tree, &self.memory);
        assert_int_equal(self.memory.bytes, 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_walks_yield_each_box_that_they_meet_once_through_edits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
