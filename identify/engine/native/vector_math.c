/* Elementary functions of several arguments at once, without branches, to about two units in the
   last place. They take most of a tyre model's time, and the C library computes them one by one.

   Each polynomial is the function's Taylor series, shortened by Chebyshev economisation on the
   range that its argument is reduced to. The vector types are those of GCC and Clang. */

#include <math.h>
#include <stdint.h>
#include <string.h>

#ifdef __AVX2__
#define WIDTH 4
#else
#define WIDTH 2
#endif

typedef double reals __attribute__((vector_size(8 * WIDTH), aligned(8), may_alias));
typedef uint64_t bits __attribute__((vector_size(8 * WIDTH)));

#define INLINE static inline __attribute__((always_inline))
#define SEPARATE static __attribute__((noinline, unused))
#define COUNT(array) ((int)(sizeof array / sizeof array[0]))
#define SIGN 0x8000000000000000u
#define HALF_PI 0x1.921fb54442d18p+0
#define TAN_EIGHTH_PI 0.41421356237309503
/* ln 2 in two parts, of which the first times any exponent is exact. */
#define LN2_HIGH 0x1.62e42ffp-1
#define LN2_LOW -0x1.718432a1b0e26p-35
/* Adding this rounds to a whole number, and leaves that number in the lowest bits. */
#define ROUNDER 0x1.8p52

/* Unlike fmax and fmin, these pass a NaN on, as JAX does. */
#ifdef __aarch64__
INLINE double larger(double a, double b) {
    __asm__("fmax %d0, %d1, %d2" : "=w"(a) : "w"(a), "w"(b));
    return a;
}
INLINE double smaller(double a, double b) {
    __asm__("fmin %d0, %d1, %d2" : "=w"(a) : "w"(a), "w"(b));
    return a;
}
#else
INLINE double larger(double a, double b) { return a >= b ? a : a < b ? b : NAN; }
INLINE double smaller(double a, double b) { return a <= b ? a : a > b ? b : NAN; }
#endif

INLINE reals all(double x) { return (reals){0} + x; }
INLINE reals magnitude(reals x) { return (reals)((bits)x & ~SIGN); }
INLINE reals times_sign(reals x, bits sign) { return (reals)((bits)x ^ (sign & SIGN)); }
INLINE reals blend(bits mask, reals yes, reals no) {
    return (reals)((mask & (bits)yes) | (~mask & (bits)no));
}
#define WHERE(test, yes, no) blend((bits)(test), yes, no)

/* Even and odd powers are summed apart, which halves the chain of dependent operations. */
INLINE reals polynomial(reals x, const double *coefficients, int count) {
    reals square = x * x, sums[2];
    sums[(count - 1) & 1] = all(coefficients[count - 1]);
    sums[count & 1] = all(coefficients[count - 2]);
#pragma GCC unroll 16
    for (int k = count - 3; k >= 0; k--) sums[k & 1] = sums[k & 1] * square + coefficients[k];
    return sums[0] + x * sums[1];
}

/* Most of a car's angles are small. Where all in a vector are, the reduction is left out, which
   changes no bit of the result. */
INLINE int any(bits mask) { return (mask[0] | mask[1] | mask[WIDTH - 2] | mask[WIDTH - 1]) != 0; }
#define ALL_WITHIN(x, limit) __builtin_expect(!any((bits)(magnitude(x) > limit)), 1)

INLINE reals small_atan(reals t) {
    static const double series[] = {
        -0.3333333333333333, 0.19999999999995643, -0.14285714284690054, 0.11111111016993042,
        -0.09090904643318888, 0.07692184597340589, -0.06664529928267222, 0.058582992548110675,
        -0.05086189029096897, 0.039251789809503355, -0.019200190093082433};
    return t + t * t * t * polynomial(t * t, series, COUNT(series));
}

INLINE reals vector_atan(reals x) {
    if (ALL_WITHIN(x, TAN_EIGHTH_PI)) return small_atan(x);
    /* Measure the angle from the nearest of 0, 45 and 90 degrees. */
    reals a = magnitude(x);
    bits middle = (bits)(a > TAN_EIGHTH_PI), steep = (bits)(a > 1 / TAN_EIGHTH_PI);
    reals t = blend(steep, all(-1), blend(middle, a - 1, a))
            / blend(steep, a, blend(middle, a + 1, all(1)));
    reals from = blend(steep, all(HALF_PI), blend(middle, all(HALF_PI / 2), all(0)));
    return times_sign(from + small_atan(t), (bits)x);
}

INLINE reals small_sin(reals r) {
    static const double series[] = {
        -0.16666666666666666, 0.008333333333330946, -0.00019841269836755419,
        2.7557316100836803e-06, -2.5051131474663988e-08, 1.5918101877910613e-10};
    return r + r * r * r * polynomial(r * r, series, COUNT(series));
}

INLINE reals small_cos(reals r) {
    static const double series[] = {
        -0.5, 0.04166666666666664, -0.0013888888888880767, 2.480158729368732e-05,
        -2.7557315564157524e-07, 2.08758863850232e-09, -1.1367977510742621e-11};
    return 1 + r * r * polynomial(r * r, series, COUNT(series));
}

/* sin(x + quarters * 90 degrees), for |x| below a million. */
INLINE reals turned_sine(reals x, uint64_t quarters) {
    reals rounded = x * (1 / HALF_PI) + ROUNDER, k = rounded - ROUNDER;
    reals r = x - k * 0x1.921fb544p+0 - k * 0x1.0b4611ap-34 - k * 0x1.898cc51701b84p-64;
    bits quadrant = (bits)rounded + quarters;
    return times_sign(blend(-(quadrant & 1), small_cos(r), small_sin(r)), quadrant << 62);
}

INLINE reals vector_sin(reals x) { return ALL_WITHIN(x, 0.75) ? small_sin(x) : turned_sine(x, 0); }
INLINE reals vector_cos(reals x) { return ALL_WITHIN(x, 0.75) ? small_cos(x) : turned_sine(x, 1); }

/* exp(x) = scale * (1 + the result), for |x| below 708. */
INLINE reals split_exp(reals x, reals *scale) {
    static const double series[] = {
        0.5, 0.1666666666666667, 0.04166666666666668, 0.008333333333326136,
        0.0013888888888879075, 0.00019841269874817515, 2.480158733643862e-05,
        2.75572554044176e-06, 2.755726328311978e-07, 2.5105215165649368e-08,
        2.0918136198258855e-09};
    reals rounded = x * (1 / (LN2_HIGH + LN2_LOW)) + ROUNDER, k = rounded - ROUNDER;
    reals r = x - k * LN2_HIGH - k * LN2_LOW;
    *scale = (reals)(((bits)rounded + 1023) << 52);
    return r + r * r * polynomial(r, series, COUNT(series));
}

INLINE reals vector_exp(reals x) {
    reals scale, rest = split_exp(x, &scale);
    return scale + scale * rest;
}

INLINE reals vector_tanh(reals x) {
    reals a = magnitude(x), scale, rest = split_exp(WHERE(a > 20, all(40), a + a), &scale);
    reals growth = scale * rest + (scale - 1);
    return times_sign(growth / (growth + 2), (bits)x);
}

/* For positive, normal x. */
INLINE reals vector_log(reals x) {
    static const double series[] = {
        0.3333333333333335, 0.19999999999949475, 0.14285714313099557, 0.11111105550939514,
        0.090914456571345, 0.07665827264432241, 0.07308610050851845};
    /* x = m * 2^k, with m within a factor of the root of two from one. */
    bits biased = ((bits)x + ((bits)all(1) - (bits)all(0.7071067811865476))) >> 52;
    reals m = (reals)((bits)x - ((biased - 1023) << 52));
    reals k = (reals)((bits)all(ROUNDER) + biased) - (ROUNDER + 1023);
    reals s = (m - 1) / (m + 1);
    reals half = s + s * s * s * polynomial(s * s, series, COUNT(series));
    return k * LN2_HIGH + (2 * half + k * LN2_LOW);
}

/* batch_NAME(x, y, n) sets y[i] = NAME(x[i]). Both arrays are padded to a multiple of four.
   If any argument is outside the vector function's range, the C library redoes the batch. */
#define BATCH(name, outside)                                                                   \
    SEPARATE void batch_##name(const double *restrict from, double *restrict to, int count) {  \
        bits redo = {0};                                                                       \
        for (int i = 0; i < count; i += WIDTH) {                                               \
            reals x = *(const reals *)(from + i);                                              \
            *(reals *)(to + i) = vector_##name(x);                                             \
            redo |= (bits)(outside);                                                           \
        }                                                                                      \
        if (any(redo))                                                                         \
            for (int i = 0; i < count; i++) to[i] = name(from[i]);                             \
    }

BATCH(atan, (bits){0})
BATCH(tanh, (bits){0})
BATCH(sin, magnitude(x) > 1e6)
BATCH(cos, magnitude(x) > 1e6)
BATCH(exp, magnitude(x) > 708)
BATCH(log, ~((x > 1e-300) & (x < 1e300)))
