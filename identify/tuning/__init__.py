"""Moves named design variables, and no other parameter, towards goals on tests' metrics."""
