// Four floats at once. The SSE2 and the plain versions give the same bits.
#ifndef WEND_BASE_LANES_H
#define WEND_BASE_LANES_H

#include <stdint.h>
#include <string.h>

#if (defined(__SSE2__) || defined(_M_X64)) && !defined(WEND_NO_SIMD)

#include <emmintrin.h>

typedef __m128 lanes;

#define LANEWISE(name, instruction, formula)   \
    static inline lanes name(lanes a, lanes b) \
    {                                          \
        return instruction(a, b);              \
    }

// Bit i says whether lane i of `a` is no more than that of `b`.
static inline uint32_t lanes_at_most(lanes a, lanes b)
{
    return (uint32_t)_mm_movemask_ps(_mm_cmple_ps(a, b));
}

static inline lanes lanes_all(float value)
{
    return _mm_set1_ps(value);
}

#else

typedef struct lanes {
    float at[4];
} lanes;

#define LANEWISE(name, instruction, formula)   \
    static inline lanes name(lanes a, lanes b) \
    {                                          \
        for (int i = 0; i < 4; i++) {          \
            float x = a.at[i], y = b.at[i];    \
            a.at[i] = (formula);               \
        }                                      \
        return a;                              \
    }

static inline uint32_t lanes_at_most(lanes a, lanes b)
{
    uint32_t mask = 0;
    for (int i = 0; i < 4; i++)
        mask |= (uint32_t)(a.at[i] <= b.at[i]) << i;
    return mask;
}

static inline lanes lanes_all(float value)
{
    return (lanes){{value, value, value, value}};
}

#endif

LANEWISE(lanes_sub, _mm_sub_ps, x - y)
LANEWISE(lanes_mul, _mm_mul_ps, (x) * (y))
LANEWISE(lanes_lesser, _mm_min_ps, x < y ? x : y)
LANEWISE(lanes_greater, _mm_max_ps, x > y ? x : y)

static inline lanes lanes_load(const void *four_floats)
{
    lanes loaded;
    memcpy(&loaded, four_floats, sizeof loaded);
    return loaded;
}

static inline void lanes_store(float four_floats[4], lanes stored)
{
    memcpy(four_floats, &stored, sizeof stored);
}

#endif
