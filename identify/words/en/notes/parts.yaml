# Notes on a tyre file. Each is shown after the file's name.
in_file: "{file}: {note}"
unused_keys: "unused keys: {keys}."
unused_channels: "unused channels: {channels}."
stray_lines: "these lines are not 'KEY = VALUE', and were not read: {lines}."
no_section: it has no [{section}]. If it is truncated, copy it again.
no_curve: the data hold no pure-slip curve of {channel}, so a typical one is used.
no_trail: "the file gives no trail: a typical one is used."
rating_only: the file gives a size and a load rating only, so the curves are typical ones.
read_as: "read as Magic Formula {version}, which leaves unused: {keys}."
keys_in: "[{section}] {keys}"
no_value: "{key} (no value)"
table: the table [{section}]
no_effect: the file gives no {effect}, so a typical tyre's is used.
longitudinal_force: longitudinal force
lateral_force: lateral force
aligning_moment: aligning moment
combined_fx: loss of fx in combined slip
combined_fy: loss of fy in combined slip
longitudinal_relaxation: longitudinal relaxation
lateral_relaxation: lateral relaxation
vertical_stiffness: vertical stiffness
