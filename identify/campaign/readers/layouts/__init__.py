"""Tables that are not simply one time column and one column for each signal."""
