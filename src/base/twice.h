// Compiles the header that WIDE_CODE names, once for each kind of octet. Neither has a guard.
#include "base/octet.h"

#define WIDE_SET paired
#include WIDE_CODE
#undef WIDE_SET

#ifdef WIDE_HAS_AVX2
#define WIDE_SET avx2
#include WIDE_CODE
#undef WIDE_SET
#endif

#undef WIDE_CODE
