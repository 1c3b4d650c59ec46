/* Vectors of two numbers, such as a left and a right wheel's. Every 64-bit processor has them. */

typedef double pair __attribute__((vector_size(16), aligned(8)));
typedef uint64_t pair_bits __attribute__((vector_size(16)));

#define PAIR_AT(place) (*(pair *)(w + place))
/* A comparison as 1 or 0. */
#define PAIR_IS(test) (pair)((pair_bits)(test) & (pair_bits)(pair){1, 1})

INLINE pair pair_select(pair test, pair yes, pair no) {
    pair_bits mask = (pair_bits)(test == 0);
    return (pair)((mask & (pair_bits)no) | (~mask & (pair_bits)yes));
}

INLINE pair pair_abs(pair x) { return (pair)((pair_bits)x & ~SIGN); }

#ifdef __aarch64__
INLINE pair pair_max(pair a, pair b) {
    __asm__("fmax %0.2d, %1.2d, %2.2d" : "=w"(a) : "w"(a), "w"(b));
    return a;
}
INLINE pair pair_min(pair a, pair b) {
    __asm__("fmin %0.2d, %1.2d, %2.2d" : "=w"(a) : "w"(a), "w"(b));
    return a;
}
INLINE pair pair_sqrt(pair x) {
    __asm__("fsqrt %0.2d, %1.2d" : "=w"(x) : "w"(x));
    return x;
}
#else
/* `a` where the test holds or `a` is NaN, and otherwise `b`. */
INLINE pair first_if(pair_bits test, pair a, pair b) {
    pair_bits mask = test | (pair_bits)(a != a);
    return (pair)((mask & (pair_bits)a) | (~mask & (pair_bits)b));
}
INLINE pair pair_max(pair a, pair b) { return first_if((pair_bits)(a >= b), a, b); }
INLINE pair pair_min(pair a, pair b) { return first_if((pair_bits)(a <= b), a, b); }
INLINE pair pair_sqrt(pair x) { return (pair){sqrt(x[0]), sqrt(x[1])}; }
#endif
