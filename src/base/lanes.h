// Four floats at once, with SSE2, NEON, WebAssembly's SIMD or plain C. All give the same bits.
// WEND_NO_SIMD chooses plain C. For eight at once, see octet.h.
#ifndef WEND_BASE_LANES_H
#define WEND_BASE_LANES_H

#include <math.h>
#include <stdint.h>
#include <string.h>

#if (defined(__SSE2__) || (defined(_M_X64) && !defined(_M_ARM64EC))) && !defined(WEND_NO_SIMD)

#include <emmintrin.h>

#define LANES_ARE_SSE2

typedef __m128 lanes;

#define LANEWISE(name, sse2, neon, wasm, plain) \
    static inline lanes name(lanes a, lanes b)  \
    {                                           \
        return sse2(a, b);                      \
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

static inline lanes lanes_root(lanes a)
{
    return _mm_sqrt_ps(a);
}

// In each lane, a < b ? then : otherwise.
static inline lanes lanes_if_below(lanes a, lanes b, lanes then, lanes otherwise)
{
    lanes below = _mm_cmplt_ps(a, b);
    return _mm_or_ps(_mm_and_ps(below, then), _mm_andnot_ps(below, otherwise));
}

#elif (defined(__aarch64__) || defined(_M_ARM64)) && !defined(WEND_NO_SIMD)

#include <arm_neon.h>

typedef float32x4_t lanes;

#define LANEWISE(name, sse2, neon, wasm, plain) \
    static inline lanes name(lanes a, lanes b)  \
    {                                           \
        return neon;                            \
    }

static inline uint32_t lanes_at_most(lanes a, lanes b)
{
    static const uint32_t bits[] = {1, 2, 4, 8};
    return vaddvq_u32(vandq_u32(vcleq_f32(a, b), vld1q_u32(bits)));
}

static inline lanes lanes_all(float value)
{
    return vdupq_n_f32(value);
}

static inline lanes lanes_root(lanes a)
{
    return vsqrtq_f32(a);
}

static inline lanes lanes_if_below(lanes a, lanes b, lanes then, lanes otherwise)
{
    return vbslq_f32(vcltq_f32(a, b), then, otherwise);
}

#elif defined(__wasm_simd128__) && !defined(WEND_NO_SIMD)

#include <wasm_simd128.h>

typedef v128_t lanes;

#define LANEWISE(name, sse2, neon, wasm, plain) \
    static inline lanes name(lanes a, lanes b)  \
    {                                           \
        return wasm;                            \
    }

static inline uint32_t lanes_at_most(lanes a, lanes b)
{
    return wasm_i32x4_bitmask(wasm_f32x4_le(a, b));
}

static inline lanes lanes_all(float value)
{
    return wasm_f32x4_splat(value);
}

static inline lanes lanes_root(lanes a)
{
    return wasm_f32x4_sqrt(a);
}

static inline lanes lanes_if_below(lanes a, lanes b, lanes then, lanes otherwise)
{
    return wasm_v128_bitselect(then, otherwise, wasm_f32x4_lt(a, b));
}

#else

typedef struct lanes {
    float at[4];
} lanes;

#define LANEWISE(name, sse2, neon, wasm, plain) \
    static inline lanes name(lanes a, lanes b)  \
    {                                           \
        for (int i = 0; i < 4; i++) {           \
            float x = a.at[i], y = b.at[i];     \
            a.at[i] = (plain);                  \
        }                                       \
        return a;                               \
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

static inline lanes lanes_root(lanes a)
{
    return (lanes){{sqrtf(a.at[0]), sqrtf(a.at[1]), sqrtf(a.at[2]), sqrtf(a.at[3])}};
}

static inline lanes lanes_if_below(lanes a, lanes b, lanes then, lanes otherwise)
{
    for (int i = 0; i < 4; i++)
        then.at[i] = a.at[i] < b.at[i] ? then.at[i] : otherwise.at[i];
    return then;
}

#endif

LANEWISE(lanes_add, _mm_add_ps, vaddq_f32(a, b), wasm_f32x4_add(a, b), x + y)
LANEWISE(lanes_sub, _mm_sub_ps, vsubq_f32(a, b), wasm_f32x4_sub(a, b), x - y)
LANEWISE(lanes_mul, _mm_mul_ps, vmulq_f32(a, b), wasm_f32x4_mul(a, b), (x) * (y))
LANEWISE(lanes_div, _mm_div_ps, vdivq_f32(a, b), wasm_f32x4_div(a, b), x / y)

// NEON's own minimum and maximum treat zeros and NaN in another way.
LANEWISE(lanes_lesser, _mm_min_ps, vbslq_f32(vcltq_f32(a, b), a, b), wasm_f32x4_pmin(b, a),
         x < y ? x : y)
LANEWISE(lanes_greater, _mm_max_ps, vbslq_f32(vcgtq_f32(a, b), a, b), wasm_f32x4_pmax(b, a),
         x > y ? x : y)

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

// Takes the lowest bit out of a mask that has one, and returns its number.
static inline uint32_t take_lane(uint32_t *mask)
{
#ifdef __GNUC__
    uint32_t lane = (uint32_t)__builtin_ctz(*mask);
#else
    uint32_t lane = 0;
    while (!(*mask >> lane & 1))
        lane++;
#endif
    *mask &= *mask - 1;
    return lane;
}

#endif
