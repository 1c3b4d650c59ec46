/* The macros of translated code. A part of the step works on one vector of every slot at a time. */

#define AT(slot) (*(reals *)(s + LANES * slot))
#define BY_LANE(result, expression)                                                            \
    reals result = {0};                                                                        \
    UNROLLED for (int lane = 0; lane < WIDTH; lane++) result[lane] = expression
#define PART(number)                                                                           \
    SEPARATE void vector_part##number(double *s);                                              \
    INLINE void part##number(double *slots) {                                                  \
        for (int lane = 0; lane < LANES; lane += WIDTH) vector_part##number(slots + lane);     \
    }                                                                                          \
    SEPARATE void vector_part##number(double *s)
