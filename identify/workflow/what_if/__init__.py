"""What if: a car with named changes, beside the car as it was calibrated."""
