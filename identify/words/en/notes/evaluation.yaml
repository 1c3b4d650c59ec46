from_log: From the log {file}
from_campaign: From the campaign {name}
from_synthetic_campaign: From the campaign {name} (synthetic data)
no_test: "These runs name no standard test: {runs}."
guessed: "Columns were taken by their names: {columns}."
column_as: "'{column}' as {channel}"
# Why a comparison does not judge a signal.
dead_repeat: the reading never changes in one of the repeats
short_repeat: one of the repeats covers only part of the others
repeat_lacks_it: one of the repeats lacks it
no_unit: its column states no unit
