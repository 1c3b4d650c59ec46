/* Simulates a drive in each lane. The drives may differ in their lengths and their substeps. */

typedef struct {
    const double *inputs;
    double *outputs;
    int64_t samples, substeps;
} Lane;

/* `LaneAssembly` describes the slots. The step's results are the next state and the outputs. */
typedef struct {
    Step step;
    double *slots;
    const Lane *lanes;
    int64_t inputs, states, outputs;
} Batch;

/* Take steps `first` up to `last`. A lane whose drive has ended holds its last inputs. */
EXPORT void vehid_advance_batch(const Batch *batch, int64_t first, int64_t last) {
    int64_t inputs = batch->inputs, states = batch->states, outputs = batch->outputs;
    double *begin = batch->slots, *end = begin + inputs * LANES, *state = end + inputs * LANES;
    double *next_state = state + states * LANES, *output = next_state + states * LANES;
    for (int64_t step = first; step < last; step++) {
        double *rows[LANES];
        for (int l = 0; l < LANES; l++) {
            Lane lane = batch->lanes[l];
            int64_t sample = step / lane.substeps, k = step % lane.substeps;
            int64_t final = lane.samples - 1;
            const double *now = lane.inputs + (sample < final ? sample : final) * inputs;
            const double *next = sample < final ? now + inputs : now;
            double fraction = (double)(k + 1) / lane.substeps;
            for (int64_t i = 0; i < inputs; i++) {
                begin[i * LANES + l] = k ? end[i * LANES + l] : now[i];
                end[i * LANES + l] = now[i] + fraction * (next[i] - now[i]);
            }
            rows[l] = k == 0 && sample <= final ? lane.outputs + sample * outputs : NULL;
        }
        batch->step.run(batch->step.bytecode, batch->slots);
        memcpy(state, next_state, states * LANES * sizeof *state);
        for (int l = 0; l < LANES; l++)
            for (int64_t i = 0; rows[l] && i < outputs; i++) rows[l][i] = output[i * LANES + l];
    }
}
