// A full node is split in two, as in Guttman, "R-trees: A Dynamic Index Structure for Spatial
// Searching", 1984. The boxes of the nodes are only fitted when the tree is settled.
#include "geometry/tree_edit.h"

// A tree is worn out when its boxes have grown by this factor, which is about what walks lose.
#define WORN_GIRTH 1.5

// The first child of a node that is not in use. No node has the root for a child.
#define UNUSED 0

static double girth_of(branch one)
{
    return is_item(one.child) ? 0 : greater(box_girth(branch_box(one)), 0);
}

// Tells a child where it is.
static void adopt(tree *tree, uint32_t node, uint32_t child)
{
    if (is_item(child))
        tree->holders.items[child & ~TREE_ITEM] = node;
    else
        tree->parents.items[child] = node;
}

// Visits the nodes depth first, so that nothing depends on how they are numbered. Returns the
// depth.
static uint32_t take_stock(tree *tree)
{
    struct {
        uint32_t node, depth;
    } waiting[TREE_STACK + TREE_WIDTH] = {{0, 1}};
    uint32_t deepest = 0;
    tree->girth = 0;
    for (uint32_t count = tree->nodes.count > 0; count > 0 && deepest <= TREE_DEPTH;) {
        uint32_t index = waiting[--count].node, depth = waiting[count].depth;
        const tree_node *node = &tree->nodes.items[index];
        deepest = depth > deepest ? depth : deepest;
        for (uint32_t lane = 0; lane < TREE_WIDTH && node->children[lane] != NONE; lane++) {
            adopt(tree, index, node->children[lane]);
            tree->girth += girth_of(node_get(node, lane));
            waiting[count].node = node->children[lane];
            waiting[count].depth = depth + 1;
            count += !is_item(node->children[lane]);
        }
    }
    return deepest;
}

bool wn_tree_make_room(tree_editor *editor, uint32_t count)
{
    tree *tree = editor->tree;
    bool first_edit = tree->holders.count == 0;
    if (!array_reserve(editor->memory, &tree->holders, count))
        return false;
    while (tree->holders.count < count)
        array_append(&tree->holders, NONE);
    if (!first_edit)
        return true;
    if (!array_resize(editor->memory, &tree->parents, tree->nodes.count))
        return false;
    take_stock(tree);
    tree->new_girth = tree->girth;
    return true;
}

static uint32_t lane_of(const tree_node *node, uint32_t child)
{
    uint32_t found = 0;
    for (uint32_t lane = 0; lane < TREE_WIDTH; lane++)
        found |= node->children[lane] == child ? lane : 0;
    return found;
}

// A node as its parent has it.
static branch branch_to(const tree *tree, uint32_t node)
{
    if (node == 0)
        return branch_of_node(tree, 0);
    const tree_node *parent = &tree->nodes.items[tree->parents.items[node]];
    return node_get(parent, lane_of(parent, node));
}

static bool disturb(tree_editor *editor, branch node)
{
    for (uint32_t i = editor->disturbed.count; i-- > 0;) {
        if (editor->disturbed.items[i].child == node.child) {
            editor->disturbed.items[i] = node;
            return true;
        }
    }
    return array_push(editor->scratch, &editor->disturbed, node);
}

static void replace(tree *tree, uint32_t node, uint32_t lane, branch fresh)
{
    tree->girth += girth_of(fresh) - girth_of(node_get(&tree->nodes.items[node], lane));
    node_put(&tree->nodes.items[node], lane, fresh);
}

static void take_out(tree *tree, uint32_t index, uint32_t child)
{
    tree_node *node = &tree->nodes.items[index];
    uint32_t last = node_count(node) - 1;
    replace(tree, index, lane_of(node, child), node_get(node, last));
    replace(tree, index, last, NO_BRANCH);
}

bool wn_tree_remove(tree_editor *editor, uint32_t item)
{
    tree *tree = editor->tree;
    uint32_t node = tree->holders.items[item];
    if (node == NONE)
        return true;
    bool is_known = editor->disturbed.count > 0 && array_last(&editor->disturbed).child == node;
    if (!is_known && !disturb(editor, branch_to(tree, node)))
        return false;
    take_out(tree, node, item | TREE_ITEM);
    tree->holders.items[item] = NONE;
    return true;
}

void wn_tree_rename(tree_editor *editor, uint32_t from, uint32_t to)
{
    tree *tree = editor->tree;
    tree_node *node = &tree->nodes.items[tree->holders.items[from]];
    node->children[lane_of(node, from | TREE_ITEM)] = to | TREE_ITEM;
    tree->holders.items[to] = tree->holders.items[from];
    tree->holders.items[from] = NONE;
}

// Mostly how much a node must grow, but of two that need not, the smaller is better.
static inline float cost_of_joining(branch node, branch added)
{
    float cost = 0;
    for (int axis = 0; axis < 2; axis++)
        cost += float_greater(node.high[axis], added.high[axis]) -
                float_lesser(node.low[axis], added.low[axis]) -
                0.75f * (node.high[axis] - node.low[axis]);
    return cost;
}

static bool is_full(const tree *tree, uint32_t node)
{
    return tree->nodes.items[node].children[TREE_WIDTH - 1] != NONE;
}

// One that this edit has disturbed, which holds the item's centre, and if possible has room.
static uint32_t holder_nearby(const tree_editor *editor, branch added)
{
    vec2 centre = vec2_mix(branch_box(added).low, branch_box(added).high, 0.5);
    uint32_t best = NONE;
    float least = INFINITY;
    for (uint32_t i = 0; i < editor->disturbed.count; i++) {
        branch node = editor->disturbed.items[i];
        if (!vec2_equal(box_nearest(branch_box(node), centre), centre) ||
            !is_item(editor->tree->nodes.items[node.child].children[0]))
            continue;
        float cost = cost_of_joining(node, added) * (is_full(editor->tree, node.child) ? 4.0f : 1);
        if (cost < least) {
            least = cost;
            best = node.child;
        }
    }
    return best;
}

// Goes down for as long as a child is a node, and would not double in size.
static uint32_t holder_from_root(const tree *tree, branch added)
{
    for (uint32_t at = 0;;) {
        const tree_node *node = &tree->nodes.items[at];
        uint32_t best = NONE;
        float least = INFINITY;
        for (uint32_t lane = 0; lane < TREE_WIDTH; lane++) {
            float cost = cost_of_joining(node_get(node, lane), added);
            if (!is_item(node->children[lane]) && cost < least) {
                least = cost;
                best = lane;
            }
        }
        if (best == NONE ||
            (!is_full(tree, at) && box_girth(branch_box(added)) > girth_of(node_get(node, best))))
            return at;
        at = node->children[best];
    }
}

static uint32_t take_node(tree *tree, memory *memory)
{
    uint32_t node = tree->free_node;
    if (node != 0) {
        tree->free_node = tree->parents.items[node];
        return node;
    }
    return array_push(memory, &tree->parents, NONE) &&
                   array_reserve_more_snugly(memory, &tree->nodes, 1)
               ? tree->nodes.count++
               : NONE;
}

// Along the axis on which their centres lie furthest apart.
static void line_up(branch *row, uint32_t count)
{
    box centres = box_empty();
    for (uint32_t i = 0; i < count; i++)
        centres = box_include(centres, vec2_add(branch_box(row[i]).low, branch_box(row[i]).high));
    int axis = centres.high.y - centres.low.y > centres.high.x - centres.low.x;
    for (uint32_t i = 1; i < count; i++) {
        branch moved = row[i];
        uint32_t at = i;
        for (; at > 0 &&
               row[at - 1].low[axis] + row[at - 1].high[axis] > moved.low[axis] + moved.high[axis];
             at--)
            row[at] = row[at - 1];
        row[at] = moved;
    }
}

static branch refill(tree *tree, uint32_t node, const branch *children, uint32_t count)
{
    node_fill(&tree->nodes.items[node], children, count);
    for (uint32_t i = 0; i < count; i++)
        adopt(tree, node, children[i].child);
    return branch_of_node(tree, node);
}

// Shares a full node's children and `added` with a new node, which it leaves in `added`. The root
// hands its half to another new node, so that it stays the root.
static bool split(tree_editor *editor, uint32_t node, branch *added)
{
    tree *tree = editor->tree;
    uint32_t second = take_node(tree, editor->memory);
    uint32_t first = node == 0 ? take_node(tree, editor->memory) : node;
    if (first == NONE || second == NONE)
        return false;
    branch row[TREE_WIDTH + 1] = {*added};
    for (uint32_t lane = 0; lane < TREE_WIDTH; lane++)
        row[lane + 1] = node_get(&tree->nodes.items[node], lane);
    line_up(row, TREE_WIDTH + 1);
    tree->girth += girth_of(*added);
    branch kept = refill(tree, first, row, TREE_WIDTH / 2);
    *added = refill(tree, second, row + TREE_WIDTH / 2, TREE_WIDTH / 2 + 1);
    if (node == 0) {
        refill(tree, 0, &kept, 1);
        editor->is_deeper = true;
    } else {
        uint32_t parent = tree->parents.items[node];
        replace(tree, parent, lane_of(&tree->nodes.items[parent], node), kept);
    }
    return disturb(editor, kept) && disturb(editor, *added);
}

static bool attach(tree_editor *editor, uint32_t node, branch added)
{
    tree *tree = editor->tree;
    bool is_split = is_full(tree, node);
    for (; is_full(tree, node); node = node == 0 ? 0 : tree->parents.items[node]) {
        if (!split(editor, node, &added))
            return false;
    }
    replace(tree, node, node_count(&tree->nodes.items[node]), added);
    adopt(tree, node, added.child);
    return !is_split || disturb(editor, branch_to(tree, node));
}

bool wn_tree_insert(tree_editor *editor, uint32_t item)
{
    tree *tree = editor->tree;
    box bounds = editor->bounds_of(editor->context, item);
    if (bounds.low.x > bounds.high.x)
        return true;
    if (tree->nodes.count == 0) {
        if (take_node(tree, editor->memory) == NONE)
            return false;
        node_fill(tree->nodes.items, NULL, 0);
    }
    branch added = branch_of_item(item, bounds);
    uint32_t node = holder_nearby(editor, added);
    if (node == NONE) {
        node = holder_from_root(tree, added);
        if (!disturb(editor, branch_to(tree, node)))
            return false;
    }
    tree->insertions++;
    return attach(editor, node, added);
}

static bool same_box(branch a, branch b)
{
    return a.low[0] == b.low[0] && a.low[1] == b.low[1] && a.high[0] == b.high[0] &&
           a.high[1] == b.high[1];
}

// A node that has one child left hands it to its parent, and one that has none leaves a gap.
static void dissolve(tree *tree, uint32_t node, uint32_t parent)
{
    branch heir = node_get(&tree->nodes.items[node], 0);
    if (heir.child == NONE) {
        take_out(tree, parent, node);
    } else {
        replace(tree, parent, lane_of(&tree->nodes.items[parent], node), heir);
        adopt(tree, parent, heir.child);
        tree->girth -= girth_of(heir);
    }
    tree->nodes.items[node].children[0] = UNUSED;
    tree->parents.items[node] = tree->free_node;
    tree->free_node = node;
}

// Fits a node, and those above it as far as they change.
static void refit(tree *tree, uint32_t node)
{
    while (node != 0 && tree->nodes.items[node].children[0] != UNUSED) {
        uint32_t parent = tree->parents.items[node];
        if (tree->nodes.items[node].children[1] == NONE) {
            dissolve(tree, node, parent);
        } else {
            uint32_t lane = lane_of(&tree->nodes.items[parent], node);
            branch fitted = branch_of_node(tree, node);
            if (same_box(fitted, node_get(&tree->nodes.items[parent], lane)))
                return;
            replace(tree, parent, lane, fitted);
        }
        node = parent;
    }
}

bool wn_tree_settle(tree_editor *editor, uint32_t count)
{
    tree *tree = editor->tree;
    while (editor->disturbed.count > 0)
        refit(tree, array_pop(&editor->disturbed).child);
    bool worn = editor->is_deeper && take_stock(tree) > TREE_DEPTH;
    editor->is_deeper = false;
    // The insertions pay for the new tree.
    worn |= tree->girth > WORN_GIRTH * tree->new_girth && tree->insertions > count / 2 + 64;
    if (worn || (tree->nodes.count > 0 && tree->nodes.items[0].children[0] == NONE))
        return wn_tree_build(tree, editor->memory, count, editor->bounds_of, editor->context);
    return true;
}
