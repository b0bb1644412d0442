// Saves a tree of boxes. Edits leave it unlike a new one, in the order in which it yields things.
#include "geometry/tree_edit.h"
#include "save/sections.h"

// The bytes of a child.
#define CHILD_SIZE 4

typedef struct tree_keeper {
    archive *file;
    tree *tree;
    uint32_t count;
    tree_bounds_fn *bounds_of;
    const void *context;
    ARRAY(bool) held; // a reader's: for each item
} tree_keeper;

static branch read_item(tree_keeper *self, uint32_t item)
{
    if (!archive_require(self->file, item < self->count && !self->held.items[item],
                         "a tree holds an item twice, or one that is not there"))
        return NO_BRANCH;
    self->held.items[item] = true;
    box bounds = self->bounds_of(self->context, item);
    return bounds.low.x <= bounds.high.x ? branch_of_item(item, bounds) : NO_BRANCH;
}

// Its box is found later.
static branch read_node(const tree_keeper *self, uint32_t depth)
{
    tree *tree = self->tree;
    branch made = NO_BRANCH;
    if (archive_require(self->file, depth < TREE_DEPTH && tree->nodes.count < tree->nodes.capacity,
                        "a tree is too deep or too large"))
        made.child = tree->nodes.count++;
    return made;
}

// Depth first. How the nodes are numbered makes no difference, so a reader numbers them afresh.
static void keep_nodes(tree_keeper *self)
{
    archive *file = self->file;
    struct waiting_node {
        uint32_t index, depth;
    } stack[TREE_STACK] = {{0, 1}};
    for (uint32_t waiting = 1; waiting > 0 && archive_ok(file);) {
        struct waiting_node at = stack[--waiting];
        tree_node *node = &self->tree->nodes.items[at.index];
        uint32_t count = pass_choice(file, node_count(node), TREE_WIDTH);
        archive_require(file, count > 0, "a node of a tree is empty");
        if (file->reading)
            node_fill(node, NULL, 0);
        for (uint32_t lane = 0; lane < count; lane++) {
            uint32_t child = is_item(node->children[lane]) ? node->children[lane] : 0;
            keep_u32(file, &child);
            if (archive_loads(file))
                node_put(node, lane,
                         is_item(child) ? read_item(self, child & ~TREE_ITEM)
                                        : read_node(self, at.depth));
            if (!is_item(node->children[lane]))
                stack[waiting++] = (struct waiting_node){node->children[lane], at.depth + 1};
        }
    }
}

static uint32_t count_used_nodes(const tree *tree)
{
    uint32_t count = tree->nodes.count;
    for (uint32_t node = tree->free_node; node != 0; node = tree->parents.items[node])
        count--;
    return count;
}

// A node that is read comes after its parent.
static void fit_boxes(const tree_keeper *self)
{
    for (uint32_t item = 0; item < self->count; item++) {
        box bounds = self->bounds_of(self->context, item);
        archive_require(self->file, self->held.items[item] == (bounds.low.x <= bounds.high.x),
                        "a tree holds the wrong items");
    }
    for (uint32_t i = self->tree->nodes.count; archive_ok(self->file) && i-- > 0;) {
        tree_node *node = &self->tree->nodes.items[i];
        for (uint32_t lane = 0; lane < TREE_WIDTH; lane++) {
            if (!is_item(node->children[lane]))
                node_put(node, lane, branch_of_node(self->tree, node->children[lane]));
        }
    }
}

static void keep_wear(archive *file, tree *tree, uint32_t count)
{
    if (!pass_flag(file, tree->holders.count > 0))
        return;
    tree_editor editor = {.tree = tree, .memory = file->memory};
    if (archive_loads(file))
        archive_got(file, wn_tree_make_room(&editor, count));
    keep_double(file, &tree->girth, DBL_MAX);
    keep_double(file, &tree->new_girth, DBL_MAX);
    keep_u64(file, &tree->insertions);
}

// The first revision has a binary tree: for each node a number of items, and then those.
static void replace_binary_tree(const tree_keeper *self)
{
    archive *file = self->file;
    for (uint32_t nodes = wn_pass_count(file, 0, 1); nodes > 0 && archive_ok(file); nodes--) {
        for (uint32_t items = pass_choice(file, 0, UINT8_MAX); items > 0; items--)
            pass_index(file, 0, self->count);
    }
    for (int wear = pass_flag(file, false) ? 3 : 0; wear > 0; wear--)
        pass_bits(file, 0, 8);
    if (archive_ok(file))
        archive_got(file, wn_tree_build(self->tree, file->memory, self->count, self->bounds_of,
                                        self->context));
}

void wn_keep_tree(archive *file, tree *tree, uint32_t count, tree_bounds_fn *bounds_of,
                  const void *context)
{
    tree_keeper self = {file, tree, count, bounds_of, context, {0}};
    if (file->reading && file->revision == 1) {
        replace_binary_tree(&self);
        return;
    }
    uint32_t nodes = wn_pass_count(file, count_used_nodes(tree), 1 + CHILD_SIZE);
    archive_make(file, &self.held, count);
    archive_make(file, &tree->nodes, nodes);
    if (file->reading)
        tree->nodes.count = tree->nodes.count > 0;
    if (tree->nodes.count > 0)
        keep_nodes(&self);
    if (archive_loads(file))
        fit_boxes(&self);
    if (file->reading)
        array_free(file->memory, &self.held);
    keep_wear(file, tree, count);
}
