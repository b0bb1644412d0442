// Debug drawing of meshes and height fields.
#include "world/world.h"

#define GROUND_COLOR 0xB0B8BCFFu
#define OBSTACLE_COLOR 0x78909CFFu

static void draw_soup(const wend_world *world, const wend_draw_def *def, uint32_t slot)
{
    const store *all = &world->store;
    const object *subject = &all->objects.items[slot];
    const soup *mesh = subject->shape.soup;
    wend_draw_item item = {.color =
                               store_holds(all, slot, ID_GROUND) ? GROUND_COLOR : OBSTACLE_COLOR,
                           .object = ids_at(&all->ids, slot),
                           .part = WEND_DRAW_TRIANGLES,
                           .layer = (int32_t)subject->layer,
                           .kind = WEND_SHAPE_MESH};
    // Taking y for up swaps two axes, which would turn the fronts to the back.
    uint32_t second = world->up == WEND_UP_Y ? 2 : 1;
    for (uint32_t i = 0; i < mesh->facets.count; i++) {
        const facet *each = &mesh->facets.items[i];
        item.points[0] = to_outer(world, facet_corner(each, 0));
        item.points[1] = to_outer(world, facet_corner(each, second));
        item.points[2] = to_outer(world, facet_corner(each, 3 - second));
        def->triangle(def->context, &item);
    }
}

void wn_draw_triangles(const wend_world *world, const wend_draw_def *def)
{
    for (uint32_t slot = 0; slot < world->store.objects.count; slot++) {
        const object *subject = &world->store.objects.items[slot];
        if (subject->shape.soup && !subject->off)
            draw_soup(world, def, slot);
    }
}
