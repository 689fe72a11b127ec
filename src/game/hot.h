/* hot.h: how the loops that visit a whole crowd are compiled. Neither mark changes a result. */
#pragma once
#include <stdlib.h> /* for __GLIBC__ */

/* For what such a loop seldom calls, whose code would crowd the loop's values out of the registers. */
#define OUT_OF_LINE __attribute__((noinline))

/* For the loop. Where the loader can choose, it has a second version for processors with AVX2. */
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) && !defined(__SANITIZE_ADDRESS__)
#define HOT_LOOP __attribute__((flatten, target_clones("avx2", "default")))
#else
#define HOT_LOOP __attribute__((flatten, noinline))
#endif
