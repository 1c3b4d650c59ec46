"""The fit of a subsystem to its rig."""
