"""What the data determine: parameters, handling metrics and the range of use."""
