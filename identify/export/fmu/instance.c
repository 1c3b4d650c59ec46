/* One simulated car, whichever version of FMI asks for it. Instances share nothing.
   A function that can fail returns its complaint, or NULL. */

#include <stdbool.h>
#include <stdlib.h>

#ifdef _WIN32
#define API __declspec(dllexport)
#else
#define API __attribute__((visibility("default")))
#endif
#define JOINED(first, second) first##second
#define PREFIXED(prefix, name) JOINED(prefix, name)

enum { STATUS_OK, STATUS_WARNING, STATUS_DISCARD, STATUS_ERROR };

/* Value references: the inputs, their slopes, the parameters, the solver's step, then results. */
enum {
    FIRST_SLOPE = INPUTS,
    FIRST_VALUE = 2 * INPUTS,
    SOLVER_STEP = FIRST_VALUE + VALUES,
    FIRST_OUTPUT,
    CLOCK = FIRST_OUTPUT + OUTPUTS
};

#define MAX_SOLVER_STEPS 1e12

extern const char vehid_token[];
extern const double vehid_settings[][3];

typedef const char *Complaint;

typedef struct {
    double settings[FIRST_OUTPUT], outputs[OUTPUTS], work[WORK_SIZE];
    double inputs[INPUTS]; /* As they were set, and moved on by their slopes since. */
    double origin[3];      /* The x, y and heading that the car reached while it settled. */
    double time;
    bool running, is_settled, is_prepared, has_outputs;
} Car;

static void reset(Car *car) {
    memset(car, 0, sizeof *car);
    for (int i = 0; i < FIRST_OUTPUT; i++) car->settings[i] = vehid_settings[i][0];
    memcpy(car->inputs, car->settings, sizeof car->inputs);
}

/* Communication steps that differ only by the rounding of a clock count as equal. */
static void prepare(Car *car, double dt) {
    if (car->is_prepared && fabs(dt - car->work[DT]) <= 1e-11 * dt) return;
    vehid_prepare(car->work, car->settings + FIRST_VALUE, dt);
    car->is_prepared = true;
}

/* The inputs go linearly from `from` to `to`. */
static void advance(Car *car, const double *from, const double *to, double duration) {
    double *w = car->work;
    double steps = fmax(ceil(duration / car->settings[SOLVER_STEP] - 1e-6), 1);
    prepare(car, duration / steps);
    memcpy(w + END, from, INPUTS * sizeof *w);
    for (double k = 1; k <= steps; k++) {
        for (int i = 0; i < INPUTS; i++) {
            w[BEGIN + i] = w[END + i];
            w[END + i] = from[i] + k / steps * (to[i] - from[i]);
        }
        vehid_step(w, NULL);
    }
}

/* A step yields the outputs at its start. Unlike vehid_step, this one leaves the state alone. */
static const double *evaluate(Car *car) {
    double *w = car->work;
    if (!car->is_prepared) prepare(car, car->settings[SOLVER_STEP]);
    memcpy(w + BEGIN, car->inputs, sizeof car->inputs);
    memcpy(w + END, car->inputs, sizeof car->inputs);
    step(w);
    return w + OUTPUT;
}

/* Trim as vehid does before a log: hold the first inputs, at a steady speed. */
static void settle(Car *car) {
    double steady[INPUTS];
    if (car->is_settled) return;
    for (int i = 0; i < INPUTS; i++) {
        bool is_acceleration = i == AX_INPUT || i == SPEED_RATE_INPUT;
        steady[i] = is_acceleration ? 0 : i == SPEED_HELD_INPUT ? 1 : car->inputs[i];
    }
    prepare(car, car->settings[SOLVER_STEP]);
    vehid_start(car->work, steady);
    advance(car, steady, steady, SETTLING_TIME - RELEASE_TIME);
    advance(car, steady, car->inputs, RELEASE_TIME);
    const double *outputs = evaluate(car);
    car->origin[0] = outputs[X_OUTPUT];
    car->origin[1] = outputs[Y_OUTPUT];
    car->origin[2] = outputs[HEADING_OUTPUT];
    car->is_settled = true;
}

static void update_outputs(Car *car) {
    if (car->has_outputs) return;
    settle(car);
    memcpy(car->outputs, evaluate(car), sizeof car->outputs);
    double x = car->outputs[X_OUTPUT] - car->origin[0], y = car->outputs[Y_OUTPUT] - car->origin[1];
    double turn = car->origin[2];
    car->outputs[X_OUTPUT] = x * cos(turn) + y * sin(turn);
    car->outputs[Y_OUTPUT] = y * cos(turn) - x * sin(turn);
    car->outputs[HEADING_OUTPUT] -= turn;
    car->has_outputs = true;
}

static Complaint check_state(const Car *car) {
    for (int i = 0; i < STATES; i++)
        if (!isfinite(car->work[STATE + i]))
            return "The simulation diverged. Check the inputs' units, or shorten solver_step.";
    return NULL;
}

static Complaint begin_run(Car *car) {
    settle(car);
    car->running = true;
    return check_state(car);
}

static Complaint do_step(Car *car, double time, double duration) {
    double to[INPUTS];
    if (!car->running) return "A step needs a unit that is initialised and not terminated.";
    if (!(duration >= 0 && duration / car->settings[SOLVER_STEP] <= MAX_SOLVER_STEPS))
        return "The communication step must be finite, and not negative.";
    for (int i = 0; i < INPUTS; i++)
        to[i] = car->inputs[i] + duration * car->settings[FIRST_SLOPE + i];
    if (duration > 0) advance(car, car->inputs, to, duration);
    memcpy(car->inputs, to, sizeof to);
    car->time = time + duration;
    car->has_outputs = false;
    return check_state(car);
}

static Complaint set_value(Car *car, uint32_t at, double value) {
    if (at >= FIRST_OUTPUT) return "Only an input or a parameter can be set.";
    if (!(isfinite(value) && value >= vehid_settings[at][1] && value <= vehid_settings[at][2]))
        return "A value must be finite, and between its variable's min and max. Units are SI.";
    if (at < FIRST_SLOPE) car->inputs[at] = value;
    if (at >= FIRST_VALUE && value != car->settings[at]) car->is_prepared = false;
    car->settings[at] = value;
    car->has_outputs = false;
    if (!car->running) car->is_settled = false;
    return NULL;
}

static Complaint set_values(Car *car, const uint32_t *at, size_t count, const double *values) {
    Complaint complaint = NULL;
    for (size_t i = 0; i < count && !complaint; i++) complaint = set_value(car, at[i], values[i]);
    return complaint;
}

static Complaint get_values(Car *car, const uint32_t *at, size_t count, double *values) {
    for (size_t i = 0; i < count; i++) {
        if (at[i] > CLOCK) return "No variable has this value reference.";
        if (at[i] == CLOCK) {
            values[i] = car->time;
        } else if (at[i] < FIRST_OUTPUT) {
            values[i] = car->settings[at[i]];
        } else {
            update_outputs(car);
            values[i] = car->outputs[at[i] - FIRST_OUTPUT];
        }
    }
    return NULL;
}

static Complaint save(const Car *car, Car **copy) {
    if (!*copy && !(*copy = malloc(sizeof *car))) return "There is no memory for the state.";
    **copy = *car;
    return NULL;
}

static Complaint restore(Car *car, const Car *copy) {
    if (!copy) return "There is no saved state.";
    *car = *copy;
    return NULL;
}

static void forget(Car **copy) {
    if (!copy) return;
    free(*copy);
    *copy = NULL;
}

static const char WRONG_TOKEN[] = "The model description belongs to another binary.";
static const char ONLY_REALS[] = "Every variable of this unit is a 64-bit real.";
static const char UNSUPPORTED[] = "This unit does not offer that function.";
