/* The model's interface. All that a simulation remembers is in `w`, WORK_SIZE doubles that start as
   zeros, with the state at w[STATE]. */

#ifdef _WIN32
#define EXPORT __declspec(dllexport)
#else
#define EXPORT
#endif

/* Code that runs once in a simulation is a table of instructions, which takes no time to compile. */
static void interpret(double *w, const int *instructions) {
    for (const int *at = instructions; at[0] != STOP; at += 5)
        w[at[1]] = operate(at[0], w + at[2], w + at[3], w + at[4]);
}

/* Compute all that depends only on the values and the step. Call again when either changes. */
EXPORT void vehid_prepare(double *w, const double *values, double dt) {
    for (int i = 0; i < CONSTANTS; i++) w[CONSTANT_PLACES[i]] = CONSTANT_NUMBERS[i];
    for (int i = 0; i < VALUES; i++) w[VALUE_PLACES[i]] = values[i];
    w[DT] = dt;
    interpret(w, PREPARE);
}

/* Put the state near equilibrium with these inputs. */
EXPORT void vehid_start(double *w, const double *inputs) {
    memcpy(w + BEGIN, inputs, INPUTS * sizeof *w);
    interpret(w, START);
    memcpy(w + STATE, w + NEXT_STATE, STATES * sizeof *w);
}

/* Advance by dt, as the inputs go from w[BEGIN] to w[END]. w[OUTPUT] is of the time before.
   Unless `record` is null, it gets what the step set out from: both inputs, and then the state. */
#define RECORD_SIZE (2 * INPUTS + STATES)
EXPORT void vehid_step(double *w, double *record) {
    if (record) memcpy(record, w + BEGIN, RECORD_SIZE * sizeof *w);
    step(w);
    memcpy(w + STATE, w + NEXT_STATE, STATES * sizeof *w);
}
