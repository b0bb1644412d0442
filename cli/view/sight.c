#include "view/sight.h"

// The depth of the backdrop is 1, which in perspective is endlessly far.
#define LEAST_NEARNESS 1e-9

static size_t cell_of(double share, int count)
{
    return share <= 0 ? 0 : share >= 1 ? (size_t)count - 1 : (size_t)(share * count);
}

perch sight_at(const sight *sight, spot pixel)
{
    const lens *eye = &sight->lens;
    spot offset = spot_minus(pixel, eye->frame.low), size = area_size(eye->frame);
    double depth =
        sight->depths.items[cell_of(offset.y / size.y, sight->rows) * (size_t)sight->columns +
                            cell_of(offset.x / size.x, sight->columns)];
    perch through = lens_through(eye, pixel);
    if (!eye->in_3d)
        return (perch){through.at, sight->top + depth * (sight->bottom - sight->top)};
    return perch_mix((perch){eye->eye, eye->eye_height}, through,
                     SIGHT_NEAREST / fmax(1 - depth, LEAST_NEARNESS));
}
