// Saves the floors, the rims and the trees of boxes. Edits leave them unlike new ones, in the order
// in which they yield things.
#include "geometry/tree_edit.h"
#include "save/sections.h"

// World units. Closing cracks moves a rim by a few touches, and a touch is at most 0.25.
#define RIM_STRAY 16.0

// No item is its own successor, so that marks those which are in no leaf yet.
static void keep_leaf(archive *file, tree *tree, tree_node *leaf)
{
    uint32_t *link = &leaf->first;
    for (uint32_t i = 0; i < leaf->count; i++) {
        uint32_t item = pass_index(file, *link, tree->next.count);
        if (!archive_ok(file) ||
            !archive_require(file, tree->next.items[item] == item, "a tree holds an item twice"))
            return;
        *link = item;
        link = &tree->next.items[item];
        if (file->reading)
            *link = NONE;
    }
}

// Depth first. How the nodes are numbered makes no difference, so a reader numbers them afresh.
static void keep_nodes(archive *file, tree *tree)
{
    struct waiting {
        uint32_t node, depth;
    } stack[TREE_DEPTH + 1] = {{0, 1}};
    for (uint32_t waiting = 1; waiting > 0 && archive_ok(file);) {
        struct waiting at = stack[--waiting];
        tree_node *node = &tree->nodes.items[at.node];
        node->count = pass_choice(file, node->count, UINT8_MAX);
        if (node->count > 0) {
            keep_leaf(file, tree, node);
            continue;
        }
        if (file->reading) {
            if (!archive_require(
                    file, at.depth < TREE_DEPTH && tree->nodes.count + 2 <= tree->nodes.capacity,
                    "a tree is too deep or too large"))
                return;
            node->first = tree->nodes.count;
            array_append(&tree->nodes, (tree_node){0});
            array_append(&tree->nodes, (tree_node){0});
        }
        stack[waiting++] = (struct waiting){node->first + 1, at.depth + 1};
        stack[waiting++] = (struct waiting){node->first, at.depth + 1};
    }
}

static uint32_t count_used_nodes(const tree *tree)
{
    uint32_t count = tree->nodes.count;
    for (uint32_t pair = tree->free_pair; pair != 0; pair = tree->parents.items[(pair - 1) / 2])
        count -= 2;
    return count;
}

static void fit_boxes(archive *file, tree *tree, tree_bounds_fn *bounds_of, const void *context)
{
    for (uint32_t item = 0; item < tree->next.count; item++) {
        box bounds = bounds_of(context, item);
        archive_require(file, (tree->next.items[item] != item) == (bounds.low.x <= bounds.high.x),
                        "a tree holds the wrong items");
    }
    for (uint32_t i = tree->nodes.count; archive_ok(file) && i-- > 0;)
        wn_tree_fit_node(tree, &tree->nodes.items[i], bounds_of, context);
}

static void keep_wear(archive *file, tree *tree)
{
    if (!pass_flag(file, tree->leaves.count > 0))
        return;
    tree_editor editor = {.tree = tree, .memory = file->memory};
    if (archive_loads(file))
        archive_got(file, wn_tree_make_room(&editor, tree->next.count));
    keep_double(file, &tree->girth, DBL_MAX);
    keep_double(file, &tree->new_girth, DBL_MAX);
    keep_u64(file, &tree->insertions);
}

void wn_keep_tree(archive *file, tree *tree, uint32_t count, tree_bounds_fn *bounds_of,
                  const void *context)
{
    uint32_t node_count = wn_pass_count(file, count_used_nodes(tree), 1);
    archive_make(file, &tree->next, count);
    archive_make(file, &tree->nodes, node_count);
    if (file->reading) {
        tree->nodes.count = tree->nodes.count > 0;
        for (uint32_t item = 0; item < tree->next.count; item++)
            tree->next.items[item] = item;
    }
    if (tree->nodes.count > 0)
        keep_nodes(file, tree);
    if (archive_loads(file))
        fit_boxes(file, tree, bounds_of, context);
    keep_wear(file, tree);
}

static void keep_piece(archive *file, store *all, object *piece)
{
    piece->floor = pass_index(file, piece->floor, all->floor_heights.count);
    piece->rim = wn_pass_optional(file, piece->rim, sizeof(shape));
    if (piece->rim)
        wn_keep_edges(file, &piece->rim->edges);
    if (!archive_loads(file))
        return;
    all->floor_sizes.items[piece->floor]++;
    archive_require(
        file,
        is_level_with(&all->tolerance, all->floor_heights.items[piece->floor], piece->shape.top),
        "a piece of ground is on the wrong floor");
    if (piece->rim && archive_got(file, wn_shape_finish(piece->rim, file->memory)))
        archive_require(
            file,
            piece->rim->edges.count > 0 &&
                box_holds_box(box_grow(piece->shape.bounds, RIM_STRAY), piece->rim->bounds),
            "a rim is not at its piece of ground");
}

static void keep_floors(archive *file, store *all)
{
    keep_count(file, &all->floor_heights, sizeof(double));
    archive_make(file, &all->floor_sizes, all->floor_heights.count);
    double *heights = all->floor_heights.items;
    for (uint32_t i = 0; i < all->floor_heights.count; i++)
        keep_double(file, &heights[i], FARTHEST);
    for (uint32_t slot = 0; archive_ok(file) && slot < all->objects.count; slot++) {
        if (store_shows_flat_ground(all, slot))
            keep_piece(file, all, &all->objects.items[slot]);
    }
    for (uint32_t i = 0; archive_loads(file) && i < all->floor_heights.count; i++)
        archive_require(file,
                        all->floor_sizes.items[i] > 0 && (i == 0 || heights[i - 1] < heights[i]),
                        "the floors are out of order, or one is empty");
}

void wn_keep_trees(archive *file, wend_world *world)
{
    store *all = &world->store, *areas = &world->areas;
    if (!pass_flag(file, all->derived))
        return;
    keep_flag(file, &world->store_claimed);
    keep_flag(file, &world->store_tainted);
    keep_floors(file, all);
    wn_keep_tree(file, &all->tree, all->objects.count, wn_bounds_of_object, all);
    wn_keep_tree(file, &areas->tree, areas->objects.count, wn_bounds_of_object, areas);
    if (archive_loads(file)) {
        all->derived = areas->derived = true;
        wn_flag_set(&world->store_ready, true);
    }
}
