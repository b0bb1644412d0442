// The loops of bearings.c, in a form that compilers do many steps of at once. See base/twice.h.

// A goal is `steps` from the vertex that has this row.
WIDE_FUNCTION void WIDE(narrow_ranges)(bearings *restrict self, const int16_t *restrict row,
                                       int16_t steps)
{
    if (self->index->count == MOST_LANDMARKS)
        narrow_some(self, row, steps, MOST_LANDMARKS);
    else
        narrow_some(self, row, steps, self->index->count / LANDMARK_BLOCK * LANDMARK_BLOCK);
}

WIDE_FUNCTION int16_t WIDE(steps_to_goal)(const bearings *self, const int16_t *row)
{
    if (self->index->count == MOST_LANDMARKS)
        return steps_by_some(self, row, MOST_LANDMARKS);
    return steps_by_some(self, row, self->index->count / LANDMARK_BLOCK * LANDMARK_BLOCK);
}
