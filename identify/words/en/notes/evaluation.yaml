from_log: From the log {file}
from_campaign: From the campaign {name}
from_synthetic_campaign: From the campaign {name} (synthetic data)
no_test: "These runs name no standard test: {runs}."
guessed: "Columns were taken by their names: {columns}."
column_as: "'{column}' as {channel}"
# How steady turns were read.
series: "The test is made of these runs: {runs}."
unsettled: "These runs hold no settled turn, and are not used: {runs}."
other_sensor: "These runs differ from the rest in having a yaw rate or not, and are not used: {runs}."
within_bounds: "The campaign gives only bounds for {names}. Each figure that needs one uses the stated value, and its interval covers the bounds. Give params= or the exact value for a narrower one."
other_load: "These runs carry another load, so each stands alone: {runs}."
in_runs: "{runs}: {note}"
settled: "The turns are settled for {time:.0f} s, from {low:.2g} to {high:.2g} m/s²."
slope: "The pad slopes by about {slope:.1f} %, as {channel} shows. Its effect is taken out."
slope_unknown: The pad is taken as level. Roll, or ay with yaw rate, would show its slope.
gravity_unknown: With neither yaw rate nor roll, ay is taken as logged. On the body, an accelerometer reads about 5 to 15 % more than the path needs, and the intervals allow for that.
offsets_unknown: Sensor offsets are uncertain, and the intervals allow for that. A straight lead-in to every run, or turns in both directions, would show them.
sideslip_offset: "The sideslip reads {offset:+.2f} deg more than the car's geometry gives at zero ay. That is taken out as an offset."
roll_range: The linear range alone gives a poor roll gradient, so it is fitted to all the settled turns.
# Why a comparison does not judge a signal.
dead_repeat: the reading never changes in one of the repeats
short_repeat: one of the repeats covers only part of the others
repeat_lacks_it: one of the repeats lacks it
no_unit: its column states no unit
