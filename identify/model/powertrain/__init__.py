"""The powertrain, from the pedals or a by-wire request to the torque on each wheel."""
