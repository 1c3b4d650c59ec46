"""Driving a car: by logged inputs, or to a plan on the proving ground."""
