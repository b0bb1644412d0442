// The slab test of Kay and Kajiya, "Ray Tracing Complex Scenes", 1986, for something with a size,
// against eight boxes at once.
#ifndef WEND_GEOMETRY_SLAB_H
#define WEND_GEOMETRY_SLAB_H

#include "base/octet.h"
#include "geometry/tolerance.h"

// A motion is taken to be at least this long on each axis, so that no share of it is NaN.
#define LEAST_MOTION 1e-30

// As a share of the numbers that go into the test: what covers its rounding.
#define SLAB_MARGIN (8 * FLOAT_STEP)

// A motion along one axis.
typedef struct slab {
    float front, back; // the leading and trailing sides, at the start
    float inverse;
    uint32_t nearer, further; // the places of the boxes' sides in a node, in floats
} slab;

// For what reaches `half` to each side of `from`, and goes `delta` times at most `limit`. The nodes
// have all low sides, then all high ones.
static inline slab slab_of(double from, double half, double delta, double limit, uint32_t axis,
                           uint32_t axes)
{
    uint32_t turn = signbit(delta) ? axes * OCTET : 0;
    half =
        copysign(half + ROUNDING + SLAB_MARGIN * (fabs(from) + fabs(delta) * limit + half), delta);
    return (slab){(float)(from + half), (float)(from - half),
                  1 / (float)(delta + copysign(LEAST_MOTION, delta)), axis * OCTET + turn,
                  (axis + axes) * OCTET - turn};
}

// Narrows the octets `enter` and `leave` to the shares of the motion that lie within each box.
#define CROSS_SLAB(along, node, enter, leave)                                \
    ((enter) = octet_greater(SLAB_SHARE(along, node, nearer, front), enter), \
     (leave) = octet_lesser(SLAB_SHARE(along, node, further, back), leave))

#define SLAB_SHARE(along, node, place, side)                                                   \
    octet_mul(                                                                                 \
        octet_sub(octet_load((const float *)(node) + (along).place), octet_all((along).side)), \
        octet_all((along).inverse))

#endif
