# The page and the findings of `vehid tune`.
heading: "{name}: a design"
source: "Simulated with the {model} model, starting from {params}. {count} designs were tried."
headline: "Goals met: {met} of {count}."
is_design: This car is a design, not a measurement. No held-out run has validated it.
goals: Goals
variables: Design variables
cautions: What limits this result
effects: Each variable's effect
trade_off: "Trade-off: {goal}"
goal: Goal
start: Baseline
tuned: Tuned
interval: 95 % interval
change: Change
bounds: Bounds
front: Best designs
position: From lower to upper bound [%]
minimise: minimise
maximise: maximise
met: met
not met: not met
not known: not known
within bounds: within bounds
at lower bound: at its lower bound
at upper bound: at its upper bound
no effect: no effect
not modelled: not modelled
about_intervals: An interval comes from the calibration's uncertainty in the other parameters. It takes the tuned values as exact, and does not allow for what the model leaves out.
nothing_else: No other parameter was changed.
about_trade_off: Each design comes nearer to the goal for {goal} than the one before, and gives up as little of the other goals as it can. To choose one, write its figures as the goals, and tune again.
about_effects: Each line moves one variable across its bounds, with the others at their tuned values. A dot marks the tuned value.
reachable_alone: "{goal} is not met, although it can be if the other goals are set aside."
out_of_reach: "{goal} is not met. The nearest that was found within the bounds is {best}, even with no other goal."
unmoved: "{goal} is not met: in the {model} model, none of the variables moves it."
not_yielded: "{goal} is not met, since the tuned car does not yield it: {reason}"
withheld: "Whether {goal} is met is not known, and the values that were tuned for it have no basis: {reason}"
conflict: "{goal} conflicts with {rivals}: a design that is better for the one is worse for the other."
idle: "{name} has no effect on any goal within its bounds, and was not tuned. They may be too narrow, it may have none on a real car, or the {model} model may not show it."
unmodelled: "{name} was not tuned. {reason}"
bounded: "{name} is {place}, {value}."
starts_outside: "{name} starts at {value}, which is outside its bounds."
rests_on: "{goal} rests on {names}, which the calibration did not identify. Measure that before you act on this design."
may_miss: "{goal} is met, but its interval reaches beyond the goal, so the real car may miss it."
start_unidentified: The calibration did not identify {names}, so the change from the real car to this design is not known.
followers: "The tyres follow their new load, as in a what-if: {names}."
of_start: "Of the baseline: {note}"
in_test: "In {test}: {note}"
synthetic: The car was calibrated on synthetic data, and is no real car.
