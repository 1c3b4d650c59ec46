"""What is typical of each kind of suspension. A preset sets priors, and nothing else."""

from typing import NamedTuple


class Preset(NamedTuple):
    roll_centre: float
    """The roll centre's height, as a fraction of the track."""
    camber_recovery: float
    """The share of the body's roll that the wheels do not follow."""
    coupling: float
    """0 where the wheels move independently; 0.5 where they move only in roll, as on a beam."""
    roll_stiffening: float
    """Anti-roll rate per wheel rate."""
    unsprung_share: float
    """The unsprung weight, as a fraction of the wheel's static load."""


PRESETS = {
    "macpherson": Preset(0.045, 0.2, 0.0, 1.0, 0.1),
    "single_wishbone": Preset(0.13, 0.6, 0.0, 0.3, 0.1),
    "double_wishbone": Preset(0.05, 0.35, 0.0, 0.7, 0.11),
    "multi_link": Preset(0.07, 0.3, 0.0, 0.5, 0.12),
    "twist_beam": Preset(0.1, 0.55, 0.5, 0.6, 0.11),
    "rigid_axle": Preset(0.22, 1.0, 0.5, 0.2, 0.17),
}
