/* Elementary functions of several arguments at once, without branches, to about two units in the
   last place. They take most of a tyre model's time, and the C library computes them one by one.

   Each polynomial is the function's Taylor series, shortened by Chebyshev economisation on the
   range that its argument is reduced to. The vector types are those of GCC and Clang. */

#include <math.h>
#include <stdint.h>
#include <string.h>

#ifdef __AVX2__
#define WIDTH 4
#define ALL(x) {x, x, x, x}
#else
#define WIDTH 2
#define ALL(x) {x, x}
#endif

typedef double reals __attribute__((vector_size(8 * WIDTH), aligned(8), may_alias));
typedef uint64_t bits __attribute__((vector_size(8 * WIDTH)));

#define INLINE static inline __attribute__((always_inline, unused))
#define SEPARATE static __attribute__((noinline, unused))
#define COUNT(array) ((int)(sizeof array / sizeof array[0]))
#define SIGN 0x8000000000000000u
#define HALF_PI 0x1.921fb54442d18p+0
#define TAN_EIGHTH_PI 0.41421356237309503
#define SMALL_ANGLE 0.78 /* Just under 45 degrees. */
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

/* Even and odd powers are summed apart, which halves the chain of dependent operations. Arm's
   fused product overwrites its addend, so it is quicker to load a coefficient than to keep it. */
INLINE reals polynomial(reals x, const volatile reals *coefficients, int count) {
    reals square = x * x, sums[2];
    sums[(count - 1) & 1] = coefficients[count - 1];
    sums[count & 1] = coefficients[count - 2];
#pragma GCC unroll 16
    for (int k = count - 3; k >= 0; k--) sums[k & 1] = sums[k & 1] * square + coefficients[k];
    return sums[0] + x * sums[1];
}

INLINE reals small_atan(reals t) {
    static const reals series[] = {
        ALL(-0.3333333333333333), ALL(0.19999999999995643), ALL(-0.14285714284690054),
        ALL(0.11111111016993042), ALL(-0.09090904643318888), ALL(0.07692184597340589),
        ALL(-0.06664529928267222), ALL(0.058582992548110675), ALL(-0.05086189029096897),
        ALL(0.039251789809503355), ALL(-0.019200190093082433)};
    return t + t * t * t * polynomial(t * t, series, COUNT(series));
}

INLINE reals vector_atan(reals x) {
    /* Measure the angle from the nearest of 0, 45 and 90 degrees. */
    reals a = magnitude(x);
    bits middle = (bits)(a > TAN_EIGHTH_PI), steep = (bits)(a > 1 / TAN_EIGHTH_PI);
    reals t = blend(steep, all(-1), blend(middle, a - 1, a))
            / blend(steep, a, blend(middle, a + 1, all(1)));
    reals from = blend(steep, all(HALF_PI), blend(middle, all(HALF_PI / 2), all(0)));
    return times_sign(from + small_atan(t), (bits)x);
}

INLINE reals small_sin(reals r) {
    static const reals series[] = {
        ALL(-0.16666666666666666), ALL(0.008333333333330946), ALL(-0.00019841269836755419),
        ALL(2.7557316100836803e-06), ALL(-2.5051131474663988e-08), ALL(1.5918101877910613e-10)};
    return r + r * r * r * polynomial(r * r, series, COUNT(series));
}

INLINE reals small_cos(reals r) {
    static const reals series[] = {
        ALL(-0.5), ALL(0.04166666666666664), ALL(-0.0013888888888880767),
        ALL(2.480158729368732e-05), ALL(-2.7557315564157524e-07), ALL(2.08758863850232e-09),
        ALL(-1.1367977510742621e-11)};
    return 1 + r * r * polynomial(r * r, series, COUNT(series));
}

/* sin(x + quarters * 90 degrees), for |x| below a million. */
INLINE reals turned_sine(reals x, uint64_t quarters) {
    reals rounded = x * (1 / HALF_PI) + ROUNDER, k = rounded - ROUNDER;
    reals r = x - k * 0x1.921fb544p+0 - k * 0x1.0b4611ap-34 - k * 0x1.898cc51701b84p-64;
    bits quadrant = (bits)rounded + quarters;
    return times_sign(blend(-(quadrant & 1), small_cos(r), small_sin(r)), quadrant << 62);
}

INLINE reals vector_sin(reals x) { return turned_sine(x, 0); }
INLINE reals vector_cos(reals x) { return turned_sine(x, 1); }

/* exp(x) = scale * (1 + the result), for |x| below 708. */
INLINE reals split_exp(reals x, reals *scale) {
    static const reals series[] = {
        ALL(0.5), ALL(0.1666666666666667), ALL(0.04166666666666668), ALL(0.008333333333326136),
        ALL(0.0013888888888879075), ALL(0.00019841269874817515), ALL(2.480158733643862e-05),
        ALL(2.75572554044176e-06), ALL(2.755726328311978e-07), ALL(2.5105215165649368e-08),
        ALL(2.0918136198258855e-09)};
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
    static const reals series[] = {
        ALL(0.3333333333333335), ALL(0.19999999999949475), ALL(0.14285714313099557),
        ALL(0.11111105550939514), ALL(0.090914456571345), ALL(0.07665827264432241),
        ALL(0.07308610050851845)};
    /* x = m * 2^k, with m within a factor of the root of two from one. */
    bits biased = ((bits)x + ((bits)all(1) - (bits)all(0.7071067811865476))) >> 52;
    reals m = (reals)((bits)x - ((biased - 1023) << 52));
    reals k = (reals)((bits)all(ROUNDER) + biased) - (ROUNDER + 1023);
    reals s = (m - 1) / (m + 1);
    reals half = s + s * s * s * polynomial(s * s, series, COUNT(series));
    return k * LN2_HIGH + (2 * half + k * LN2_LOW);
}

/* Whether no number in a vector's worth is larger in size than `limit`, or is NaN. Their bits are
   compared as integers, which leaves the floating-point units to the arithmetic. */
INLINE int is_within(const double *numbers, double limit) {
    uint64_t most, size;
    memcpy(&most, &limit, sizeof most);
    for (int i = 0; i < WIDTH; i++) {
        memcpy(&size, numbers + i, sizeof size);
        if ((size & ~SIGN) > most) return 0;
    }
    return 1;
}

/* batch_NAME(x, y, n) sets y[i] = NAME(x[i]). Both arrays are padded to a multiple of four.

   Most of a car's angles are small. Where `is_small` holds for a vector, `small` leaves out the
   reduction, which changes no bit of the result. The C library redoes any number that is `outside`
   the vector function's range. So no result depends on its neighbours. */
#define BATCH(name, is_small, small, outside)                                                  \
    SEPARATE void redo_##name(const double *from, double *to, int count) {                     \
        for (int i = 0; i < count; i++) {                                                      \
            reals x = all(from[i]);                                                            \
            if (((bits)(outside))[0]) to[i] = name(from[i]);                                   \
        }                                                                                      \
    }                                                                                          \
    SEPARATE void batch_##name(const double *restrict from, double *restrict to, int count) {  \
        bits redo = {0};                                                                       \
        for (int i = 0; i < count; i += WIDTH) {                                               \
            reals x = *(const reals *)(from + i);                                              \
            if (__builtin_expect(is_small, 1)) {                                               \
                *(reals *)(to + i) = small(x);                                                 \
            } else {                                                                           \
                *(reals *)(to + i) = vector_##name(x);                                         \
                redo |= (bits)(outside);                                                       \
            }                                                                                  \
        }                                                                                      \
        if (redo[0] | redo[1] | redo[WIDTH - 2] | redo[WIDTH - 1])                             \
            redo_##name(from, to, count);                                                      \
    }

#define NOWHERE (magnitude(x) < 0)
BATCH(atan, is_within(from + i, TAN_EIGHTH_PI), small_atan, NOWHERE)
BATCH(sin, is_within(from + i, SMALL_ANGLE), small_sin, magnitude(x) > 1e6)
BATCH(cos, is_within(from + i, SMALL_ANGLE), small_cos, magnitude(x) > 1e6)
BATCH(tanh, 0, vector_tanh, NOWHERE)
BATCH(exp, 0, vector_exp, magnitude(x) > 708)
BATCH(log, 0, vector_log, ~((x > 1e-300) & (x < 1e300)))
