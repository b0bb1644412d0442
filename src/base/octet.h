// Eight floats at once: with AVX2 where the processor has it, and otherwise as two sets of lanes.
// Both give the same bits. WEND_NO_AVX2 leaves AVX2 out.
//
// Code that uses octets stands in a header of its own, which twice.h compiles for each of the two.
// There a function is `WIDE_FUNCTION type WIDE(name)(...)`. Other code calls it with WIDE_CALL.
#ifndef WEND_BASE_OCTET_H
#define WEND_BASE_OCTET_H

#include "base/lanes.h"

#define OCTET 8

#define WIDE_PASTE(name, set) name##_##set
#define WIDE_JOIN(name, set) WIDE_PASTE(name, set)
#define WIDE(name) WIDE_JOIN(name, WIDE_SET)
#define WIDE_FUNCTION WIDE(WIDE_FUNCTION_FOR)

#define octet WIDE(octet)
#define octet_all WIDE(octet_all)
#define octet_load WIDE(octet_load)
#define octet_store WIDE(octet_store)
#define octet_at_most WIDE(octet_at_most)
#define octet_add WIDE(octet_add)
#define octet_sub WIDE(octet_sub)
#define octet_mul WIDE(octet_mul)
#define octet_div WIDE(octet_div)
#define octet_root WIDE(octet_root)
#define octet_if_below WIDE(octet_if_below)
#define octet_lesser WIDE(octet_lesser)
#define octet_greater WIDE(octet_greater)

#define WIDE_FUNCTION_FOR_paired static inline

typedef struct octet_paired {
    lanes first, second;
} octet_paired;

static inline octet_paired octet_all_paired(float value)
{
    return (octet_paired){lanes_all(value), lanes_all(value)};
}

static inline octet_paired octet_load_paired(const float *eight)
{
    return (octet_paired){lanes_load(eight), lanes_load(eight + 4)};
}

static inline void octet_store_paired(float *eight, octet_paired stored)
{
    lanes_store(eight, stored.first);
    lanes_store(eight + 4, stored.second);
}

static inline uint32_t octet_at_most_paired(octet_paired a, octet_paired b)
{
    return lanes_at_most(a.first, b.first) | lanes_at_most(a.second, b.second) << 4;
}

static inline octet_paired octet_root_paired(octet_paired a)
{
    return (octet_paired){lanes_root(a.first), lanes_root(a.second)};
}

static inline octet_paired octet_if_below_paired(octet_paired a, octet_paired b, octet_paired then,
                                                 octet_paired otherwise)
{
    return (octet_paired){lanes_if_below(a.first, b.first, then.first, otherwise.first),
                          lanes_if_below(a.second, b.second, then.second, otherwise.second)};
}

#define PAIRWISE(name)                                                                           \
    static inline octet_paired octet_##name##_paired(octet_paired a, octet_paired b)             \
    {                                                                                            \
        return (octet_paired){lanes_##name(a.first, b.first), lanes_##name(a.second, b.second)}; \
    }

PAIRWISE(add)
PAIRWISE(sub)
PAIRWISE(mul)
PAIRWISE(div)
PAIRWISE(lesser)
PAIRWISE(greater)

// On Windows, GCC does not align the stack for AVX, and clang cannot ask about the processor
// without a library that is not linked there.
#if defined(LANES_ARE_SSE2) && !defined(WEND_NO_AVX2) && \
    (defined(_WIN32) ? !defined(__GNUC__) && !defined(__clang__) : defined(__x86_64__))

#include <immintrin.h>

#define WIDE_HAS_AVX2

#ifdef _MSC_VER
extern int __isa_available; // the C runtime's; 5 and above have AVX2
#define PROCESSOR_HAS_AVX2 (__isa_available >= 5)
#define WIDE_FUNCTION_FOR_avx2 static inline
#else
#define PROCESSOR_HAS_AVX2 __builtin_cpu_supports("avx2")
#define WIDE_FUNCTION_FOR_avx2 __attribute__((target("avx2"))) static inline
#endif

#define WIDE_CALL(name, ...) \
    (PROCESSOR_HAS_AVX2 ? name##_avx2(__VA_ARGS__) : name##_paired(__VA_ARGS__))

typedef __m256 octet_avx2;

#define octet_all_avx2 _mm256_set1_ps
#define octet_load_avx2 _mm256_loadu_ps
#define octet_store_avx2 _mm256_storeu_ps
#define octet_add_avx2 _mm256_add_ps
#define octet_sub_avx2 _mm256_sub_ps
#define octet_mul_avx2 _mm256_mul_ps
#define octet_div_avx2 _mm256_div_ps
#define octet_root_avx2 _mm256_sqrt_ps
#define octet_lesser_avx2 _mm256_min_ps
#define octet_greater_avx2 _mm256_max_ps

WIDE_FUNCTION_FOR_avx2 uint32_t octet_at_most_avx2(octet_avx2 a, octet_avx2 b)
{
    return (uint32_t)_mm256_movemask_ps(_mm256_cmp_ps(a, b, _CMP_LE_OQ));
}

WIDE_FUNCTION_FOR_avx2 octet_avx2 octet_if_below_avx2(octet_avx2 a, octet_avx2 b, octet_avx2 then,
                                                      octet_avx2 otherwise)
{
    return _mm256_blendv_ps(otherwise, then, _mm256_cmp_ps(a, b, _CMP_LT_OQ));
}

#else

#define WIDE_CALL(name, ...) name##_paired(__VA_ARGS__)

#endif

#endif
