# Faults that are found in a log.
clipping: clipping
dead_sensor: dead sensor
dropout: dropout
frozen_value: frozen value
gap_in_time: gap in time
held_values: held values
idle_key: "'{key}' does not apply here"
missing_values: missing values
never_changes: never changes
repeated_timestamps: repeated timestamps
rows_without_time: rows without a time
spare_column: no channel takes this column
spikes: spikes
stray_last_row: stray last row
# What is done about them.
averaged: averaged
dropped: dropped
interpolated: interpolated
interpolated_updates: interpolated between updates at {rate:.3g} Hz
left_out: left out
masked: masked
not_used: not used
# A finding as a note.
note: "{where}: {fault}, {count} samples, {action}."
all_channels: All channels
