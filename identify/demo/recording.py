"""One synthetic run, before it is written as a log."""

from dataclasses import dataclass

import numpy as np

from identify.campaign.run import Use

Columns = dict[str, np.ndarray]


@dataclass(frozen=True)
class DemoLog:
    name: str
    use: Use
    columns: Columns
    """The samples by channel, including `time`, in SI units."""
    test: str | None = None
    axle: str | None = None
    direction: int | None = None


def noisy(columns: Columns, noise: dict[str, float], rng: np.random.Generator) -> Columns:
    return {
        name: values + noise.get(name, 0.0) * rng.standard_normal(len(values))
        for name, values in columns.items()
    }
