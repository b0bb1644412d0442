// The little arithmetic in 3D that the readers need.
#ifndef WNIO_VECTOR_H
#define WNIO_VECTOR_H

#include <wend/types.h>

typedef struct wnio_vector {
    double x, y, z;
} wnio_vector;

static inline wnio_vector wnio_between(wend_vec from, wend_vec to)
{
    return (wnio_vector){(double)to.x - (double)from.x, (double)to.y - (double)from.y,
                         (double)to.z - (double)from.z};
}

static inline double wnio_dot(wnio_vector a, wnio_vector b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

// It points to the triangle's front, and is twice as long as its area.
static inline wnio_vector wnio_normal(wend_vec a, wend_vec b, wend_vec c)
{
    wnio_vector u = wnio_between(a, b), v = wnio_between(a, c);
    return (wnio_vector){u.y * v.z - u.z * v.y, u.z * v.x - u.x * v.z, u.x * v.y - u.y * v.x};
}

#endif
