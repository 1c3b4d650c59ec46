"""Evaluates a graph for several cars or time steps at once, one to a vector lane.

instructions -> assembly -> bytecode or translation -> machine -> batch
"""
