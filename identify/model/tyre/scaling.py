"""Belt-to-road scale factors, with which driving data refine a tyre without changing its rig fit.

The carcass applies them to any model by similarity. The Magic Formula has factors of its own.
"""

from dataclasses import replace

from identify.model.parameter import Parameter, Values
from identify.model.tyre.magic_coefficients import MF52

AXLE_CORRELATION = 0.8
"""The correlation, before any test, between the front and the rear tyres of one car."""


def _factor(name: str, meaning: str, spread: float) -> Parameter:
    factor = Parameter(f"scale_{name}", "1", f"Factor on {meaning}", 1.0, spread, (0.05, 20))
    return replace(factor, log=True, axle_correlation=AXLE_CORRELATION)


PARAMETERS = (
    # A road or a compound that grips well does so in both directions.
    replace(
        _factor("friction_x", "longitudinal friction", 0.25), partner=("scale_friction_y", 0.9)
    ),
    _factor("friction_y", "lateral friction", 0.25),
    _factor("slip_stiffness", "longitudinal slip stiffness", 0.3),
    _factor("cornering_stiffness", "cornering stiffness", 0.3),
    _factor("camber_stiffness", "camber stiffness", 0.2),
    _factor("aligning_moment", "pneumatic trail and residual aligning moment", 0.3),
    _factor("rolling_resistance", "rolling resistance", 0.3),
    # Not logarithmic, so that it can reach zero: some simulators' tyres have no relaxation.
    replace(
        _factor("relaxation", "lateral relaxation length", 0.5),
        limits=(0, 20),
        log=False,
        axle_correlation=0.95,
    ),
)


def in_magic_formula(values: Values, version: int) -> Values:
    """The same tyre with the factors on its steady forces moved into the Magic Formula's own.

    A `.tir` file then holds exactly the tyre that the car drives on.
    """
    steady = [p.name for p in PARAMETERS if p.name != "scale_relaxation"]
    scale = {name.removeprefix("scale_"): values.get(name, 1.0) for name in steady}
    grip_y, camber, moment = (
        scale[name] for name in ("friction_y", "camber_stiffness", "aligning_moment")
    )
    stretch_x = scale["friction_x"] / scale["slip_stiffness"]
    stretch_y = grip_y / scale["cornering_stiffness"]
    factors = {
        **{"LMUX": scale["friction_x"], "LKX": scale["slip_stiffness"], "LHX": stretch_x},
        **{"LMUY": grip_y, "LKY": scale["cornering_stiffness"], "LHY": stretch_y},
        **{"LYKA": 1 / stretch_x, "LXAL": 1 / stretch_y},
        **{"LTR": moment, "LRES": moment, "LMY": scale["rolling_resistance"]},
    }
    if version == MF52:
        factors |= dict.fromkeys(("LGAY", "LGAZ"), camber / grip_y)
    else:
        factors |= {
            "LKYC": camber,
            "LKZC": camber * moment / grip_y,
            # Relaxation lengths are slip stiffness over these, and are to stay as they were.
            "LONGITUDINAL_STIFFNESS": scale["slip_stiffness"],
            "LATERAL_STIFFNESS": scale["cornering_stiffness"],
        }
    scaled = {name: values[name] * factor for name, factor in factors.items()}
    return {**values, **scaled, **dict.fromkeys(steady, 1.0)}
