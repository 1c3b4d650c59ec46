/* Carries a drive's sensitivities along the path that its simulation took, as numbers of type REAL.

   A step's slopes depend only on its own inputs and state, so consecutive steps share the lanes.
   The chain rule then goes through the steps in order, with the free parameters in its vectors.
   These are split into blocks, each with rows of its own that fit in registers. */

typedef REAL entries __attribute__((vector_size(sizeof(reals)), may_alias));
#define ENTRIES ((int)(sizeof(entries) / sizeof(REAL)))
#define MAX_BLOCK 14 /* Vectors in a row. AVX2 has sixteen registers. */

typedef struct {
    const int32_t *chain;
    const int32_t *weights; /* For each term, which of the step's results is its weight. */
    REAL *rows;
    double *sensitivities;
    const int64_t *columns; /* Where each free parameter goes in a row of `sensitivities`. */
    int64_t sums, slopes, inputs, states, outputs, free, blocks, row_count, row_width;
    int64_t substeps, column_count;
} Sweep;

EXPORT int vehid_vector_width(void) { return ENTRIES; }
EXPORT int vehid_max_row_width(void) { return MAX_BLOCK * ENTRIES; }

/* Each sum in `chain` is: its row, its counts of whole and of single terms, the rows of the whole
   terms, and the parameters of the single ones. `slopes` has the terms' weights in that order. */
#define TERM(k) (slopes[k] * ((const entries *)(rows + width * chain[k]))[v])
INLINE void add_rows(REAL *rows, int vectors, int first_free, const int32_t *chain, int64_t sums,
                     const REAL *slopes) {
    int64_t width = vectors * ENTRIES;
    while (sums--) {
        REAL *target = rows + width * chain[0];
        int whole = chain[1], single = chain[2];
        entries sum[MAX_BLOCK];
        chain += 3;
        if (whole) {
            UNROLLED for (int v = 0; v < vectors; v++) sum[v] = TERM(0);
        } else {
            UNROLLED for (int v = 0; v < vectors; v++) sum[v] = (entries){0};
        }
        for (int k = 1; k < whole; k++)
            UNROLLED for (int v = 0; v < vectors; v++) sum[v] += TERM(k);
        chain += whole;
        slopes += whole;
        UNROLLED for (int v = 0; v < vectors; v++) ((entries *)target)[v] = sum[v];
        for (; single--; chain++, slopes++) {
            int64_t entry = *chain - first_free;
            if (entry >= 0 && entry < width) target[entry] += *slopes;
        }
    }
}

/* The states are in the first rows, then come their next values, then the outputs. */
EXPORT void vehid_apply_chain(const Sweep *sweep, int64_t block, const int32_t *chain, int64_t sums,
                              const REAL *slopes) {
    int64_t width = sweep->row_width;
    REAL *rows = sweep->rows + block * sweep->row_count * width;
    /* With a constant count of vectors, a sum stays in registers. */
#define OF(count) case count: add_rows(rows, count, block * width, chain, sums, slopes); break;
    switch (width / ENTRIES) {
        OF(1) OF(2) OF(3) OF(4) OF(5) OF(6) OF(7) OF(8) OF(9) OF(10) OF(11) OF(12) OF(13) OF(14)
    }
    memcpy(rows, rows + width * sweep->states, sweep->states * width * sizeof *rows);
}

/* Write the slopes of `steps` steps to `tape`, which has room for whole groups of LANES steps. */
static void vehid_record(const Sweep *sweep, const Step *step, double *slots, const double *path,
                         int64_t steps, REAL *tape) {
    int64_t width = 2 * sweep->inputs + sweep->states, slopes = sweep->slopes;
    const double *results = slots + width * LANES;
    for (; steps > 0; steps -= LANES, path += LANES * width, tape += LANES * slopes) {
        for (int l = 0; l < LANES; l++) {
            const double *row = path + (l < steps ? l : 0) * width;
            for (int64_t i = 0; i < width; i++) slots[i * LANES + l] = row[i];
        }
        step->run(step->bytecode, slots);
        for (int64_t i = 0; i < slopes; i++) {
            const double *weight = results + sweep->weights[i] * LANES;
            UNROLLED for (int l = 0; l < LANES; l++) tape[l * slopes + i] = weight[l];
        }
    }
}

/* Carry one block's sensitivities over steps `first` up to `last`, whose slopes are on `tape`. */
static void vehid_propagate(const Sweep *sweep, int64_t block, int64_t first, int64_t last,
                            const REAL *tape) {
    int64_t width = sweep->row_width, outputs = sweep->outputs;
    int64_t used = sweep->free - block * width < width ? sweep->free - block * width : width;
    const REAL *rows = sweep->rows + (block * sweep->row_count + 2 * sweep->states) * width;
#ifdef __x86_64__
    /* A sensitivity that dies away becomes subnormal, which is a hundred times slower here. */
    unsigned mode = __builtin_ia32_stmxcsr(), flush_to_zero = 0x8040;
    __builtin_ia32_ldmxcsr(mode | flush_to_zero);
#endif
    for (int64_t step = first; step < last; step++, tape += sweep->slopes) {
        int is_sample = step % sweep->substeps == 0;
        int64_t sums = is_sample ? sweep->sums : sweep->sums - outputs;
        vehid_apply_chain(sweep, block, sweep->chain, sums, tape);
        for (int64_t output = 0; is_sample && output < outputs; output++) {
            int64_t row = step / sweep->substeps * outputs + output;
            double *target = sweep->sensitivities + row * sweep->column_count;
            for (int64_t entry = 0; entry < used; entry++)
                target[sweep->columns[block * width + entry]] = rows[output * width + entry];
        }
    }
#ifdef __x86_64__
    __builtin_ia32_ldmxcsr(mode);
#endif
}

/* Both in turn, with a tape of LANES steps, which stays in the cache. */
EXPORT void vehid_sweep(const Sweep *sweep, const Step *step, double *slots, const double *path,
                        int64_t first, int64_t last, REAL *tape) {
    for (; first < last; first += LANES, path += LANES * (2 * sweep->inputs + sweep->states)) {
        int64_t steps = last - first < LANES ? last - first : LANES;
        vehid_record(sweep, step, slots, path, steps, tape);
        for (int64_t block = 0; block < sweep->blocks; block++)
            vehid_propagate(sweep, block, first, first + steps, tape);
    }
}
