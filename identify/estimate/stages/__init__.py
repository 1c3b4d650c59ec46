"""The stages of a calibration, one for each kind of test."""
