"""A closed-loop driver, as a `Dynamics` that wraps any vehicle."""
