// Changes a tree of boxes in place. Items are removed, renamed and inserted, and then the tree is
// settled; it may not be walked in between. After a failure it can only be built again or freed.
#ifndef WEND_GEOMETRY_TREE_EDIT_H
#define WEND_GEOMETRY_TREE_EDIT_H

#include "geometry/tree_node.h"

typedef struct tree_editor {
    tree *tree;
    memory *memory;  // the tree's
    memory *scratch; // an arena's
    tree_bounds_fn *bounds_of;
    const void *context;
    branch_list disturbed; // nodes whose children have changed
    bool is_deeper;
} tree_editor;

// Comes first, and again whenever there may be more items: they are numbered below `count`.
bool wn_tree_make_room(tree_editor *editor, uint32_t count);

// It is no fault if the item is not there.
bool wn_tree_remove(tree_editor *editor, uint32_t item);

// The item keeps its box, and takes a number that is not in the tree.
void wn_tree_rename(tree_editor *editor, uint32_t from, uint32_t to);

// Quickest where items were just removed. An item whose box is empty is left out.
bool wn_tree_insert(tree_editor *editor, uint32_t item);

// A tree that edits have worn out is built again, from the items below `count`.
bool wn_tree_settle(tree_editor *editor, uint32_t count);

#endif
