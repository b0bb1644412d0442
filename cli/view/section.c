// Marks where the cutaway passes through a 3D level.
#include "view/relief.h"

static void add_crossing(const vertex *corners, double cut, vertex_list *lines)
{
    for (int i = 0; i < 3; i++) {
        perch from = vertex_perch(corners[i]), to = vertex_perch(corners[(i + 1) % 3]);
        if ((from.height > cut) != (to.height > cut))
            facets_add_vertex(lines,
                              perch_mix(from, to, (cut - from.height) / (to.height - from.height)),
                              color_faded(COLOR_SECTION, 0));
    }
}

// Levels are seldom closed, so there is no telling what is solid. But through the open top of a
// wall one sees the back of its far side, and painting that looks the same as a lid.
void relief_add_section(const relief *relief, double cut, vertex_list *backs, vertex_list *lines)
{
    for (size_t i = 0; i < relief->triangles.count && cut < relief->whole.top; i += 3) {
        const vertex *corners = relief->triangles.items + i;
        int above = 0;
        for (int k = 0; k < 3; k++)
            above += corners[k].height > cut;
        if (above == 0 || above == 3)
            continue;
        add_crossing(corners, cut, lines);
        for (int k = 2; k >= 0; k--)
            facets_add_vertex(backs, vertex_perch(corners[k]), color_faded(COLOR_SECTION, 0));
    }
}
