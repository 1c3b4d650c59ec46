"""Propulsion by wire, modelled on T/CSAE 284.1."""
