"""The steering stage."""
