"""How many cores a back end may keep busy."""

import os


def usable_cores() -> int:
    """The number of cores that a scheduler or `taskset` has left to this process."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
