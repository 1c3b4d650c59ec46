/* Runs bytecode on slots of LANES numbers each. No lane ever reads another.

   The bytecode is a list of runs, and then STOP. A run is an opcode, a count, and for each of its
   instructions the place of the result and those of the operands. */

#define EACH_VECTOR(v) UNROLLED for (int v = 0; v < LANES / WIDTH; v++)
#define VECTOR(operand) ((reals *)(slots + at[operand]))[v]
#define LANE(operand) (slots + at[operand])[lane]

/* Nothing is stored until all is read, so that the compiler need not fear an overlap. */
#define BY_VECTOR(operands, expression)                                                        \
    for (; count--; at += 1 + operands) {                                                      \
        reals *target = (reals *)(slots + at[0]), result[LANES / WIDTH];                       \
        EACH_VECTOR(v) result[v] = expression;                                                 \
        EACH_VECTOR(v) target[v] = result[v];                                                  \
    }
#define BY_LANE(operands, expression)                                                          \
    for (; count--; at += 1 + operands) {                                                      \
        double result[LANES];                                                                  \
        for (int lane = 0; lane < LANES; lane++) result[lane] = expression;                    \
        memcpy(slots + at[0], result, sizeof result);                                          \
    }
#define BY_BATCH(function) for (; count--; at += 2) function(slots + at[1], slots + at[0], LANES)

EXPORT void vehid_interpret(const int32_t *at, double *slots) {
    while (at[0] != STOP) {
        int opcode = at[0], count = at[1];
        at += 2;
        switch (opcode) { INSTRUCTIONS }
    }
}
