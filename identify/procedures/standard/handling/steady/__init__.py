"""The analysis of steady turns, from one run or from a series of them."""
