// Goes on from a corner by the index's sightlines, without looking through the mesh.
#include "path/turns.h"

static bool may_see_goal(const searcher *self, const perch *own, vec2 behind)
{
    return prospect_holds(own->view, self->goal_prospect) &&
           self->from.side * side_of(behind, self->from.point, self->goal) >= 0;
}

bool wn_follow_sightlines(searcher *self)
{
    const sightlines *all = self->sight;
    uint32_t index = perch_of(turn_corner(self, &self->from), self->from.side);
    const perch *own = &all->perches.items[index];
    vec2 behind = self->planner->turns.items[self->from.parent].point;
    if (!own->is_listed || may_see_goal(self, own, behind))
        return false;
    bool all_taut = self->from.line != NONE;
    uint32_t end = own->first + (all_taut ? all->lines.items[self->from.line].onward : own->count);
    uint32_t useful[MOST_SIGHTLINES + 1], count = 0;
    for (uint32_t i = own->first; i < end; i++) {
        useful[count] = i;
        count += prospect_holds(all->prospects.items[i], self->goal_prospect);
    }
    for (uint32_t i = 0; i < count; i++) {
        const sightline *line = &all->lines.items[useful[i]];
        if (line->width >= self->width &&
            (all_taut || is_taut(self->points, behind, index, line->perch)))
            queue_turn(self, line->edge, line->perch / 2, perch_side(line->perch), useful[i]);
    }
    return true;
}
