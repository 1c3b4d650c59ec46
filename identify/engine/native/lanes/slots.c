/* What the interpreter and translated code share. A slot is LANES numbers, in whole vectors. */

#ifdef _WIN32
#define EXPORT __declspec(dllexport)
#else
#define EXPORT
#endif

#define UNROLLED _Pragma("GCC unroll 16")

/* An assembly's step: the interpreter with the step's bytecode, or the step's translation. */
typedef struct {
    void (*run)(const int32_t *bytecode, double *slots);
    const int32_t *bytecode;
} Step;

/* Hides where x came from, so that the compiler cannot fuse its product into a later sum. */
INLINE reals rounded(reals x) {
#if defined __aarch64__
    __asm__("" : "+w"(x));
#elif defined __x86_64__
    __asm__("" : "+x"(x));
#else
    __asm__("" : "+m"(x));
#endif
    return x;
}

/* Like `larger` and `smaller`, these pass a NaN on. */
#ifdef __aarch64__
#define ONE_INSTRUCTION(text, a, b) __asm__(text : "=w"(a) : "w"(a), "w"(b)); return a
INLINE reals maxima(reals a, reals b) { ONE_INSTRUCTION("fmax %0.2d, %1.2d, %2.2d", a, b); }
INLINE reals minima(reals a, reals b) { ONE_INSTRUCTION("fmin %0.2d, %1.2d, %2.2d", a, b); }
INLINE reals roots(reals x) { ONE_INSTRUCTION("fsqrt %0.2d, %1.2d", x, x); }
#else
INLINE reals maxima(reals a, reals b) { return WHERE(a >= b, a, WHERE(a < b, b, all(NAN))); }
INLINE reals minima(reals a, reals b) { return WHERE(a <= b, a, WHERE(a > b, b, all(NAN))); }
INLINE reals roots(reals x) {
    UNROLLED for (int lane = 0; lane < WIDTH; lane++) x[lane] = sqrt(x[lane]);
    return x;
}
#endif
