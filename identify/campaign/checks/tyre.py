"""Wrong signs and units in a tyre rig's rows."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

import numpy as np

from identify.campaign.checks.fault import DEGREE, FLIPPED, Fault
from identify.campaign.run import Run
from identify.signals.regression import regress

Rows = Mapping[str, np.ndarray]

STRONG, CLEAR = 0.6, 0.3
"""Correlations: of a force with its slip, and of the noisier aligning moment."""
FEWEST_ROWS = 12
FREE_ROLLING = 0.02
GRIPPING_ANGLE, GRIPPING_SHARE = 0.09, 0.85
"""Below this slip angle and this share of the greatest fy per load, the trail is positive."""
_LARGEST = (
    ("slip_angle", 1.6, DEGREE, "it holds degrees but is read as radians"),
    ("inclination", 1.2, DEGREE, "it holds degrees but is read as radians"),
    ("slip_ratio", 4.0, 0.01, "it holds per cent"),
)


def tyre_faults(run: Run) -> Iterator[Fault]:
    rows = {name: signal.values for name, signal in run.log.items()}
    if len({len(column) for column in rows.values()}) > 1:
        return
    wrong_units = list(_unit_faults(rows))
    rows |= {fault.channel: rows[fault.channel] * fault.factor for fault in wrong_units}
    for fault in (*wrong_units, *_sign_faults(rows)):
        yield replace(
            fault, runs=(run.name,), evidence=f"in the run '{run.name}', {fault.evidence}"
        )


def _unit_faults(rows: Rows) -> Iterator[Fault]:
    for name, limit, factor, cause in _LARGEST:
        if name in rows and (peak := np.nanpercentile(np.abs(rows[name]), 98)) > limit:
            yield Fault(name, factor, cause, evidence=f"it reaches {peak:.3g}")


def _sign_faults(rows: Rows) -> Iterator[Fault]:
    if "fz" in rows and np.nanmedian(rows["fz"]) < 0:
        cause = f"{FLIPPED}, or the run's 'axes' are wrong (SAE logs a negative load)"
        yield Fault("fz", -1.0, cause, evidence="the load is negative")
    if (along := _correlation(rows, "fx", "slip_ratio")) < -STRONG:
        evidence = f"fx opposes slip_ratio, with a correlation of {along:.2f}"
        yield Fault("fx", -1.0, FLIPPED, evidence=evidence, rival="slip_ratio")
    across, aligning = _correlation(rows, "fy", "slip_angle"), _aligning(rows)
    if across > STRONG:
        evidence = f"fy follows slip_angle ({across:.2f}), but in ISO axes it opposes it"
        blamed, other = ("slip_angle", "fy") if aligning < -CLEAR else ("fy", "slip_angle")
        rival = other if abs(aligning) <= CLEAR else None
        yield Fault(blamed, -1.0, FLIPPED, evidence=evidence, rival=rival)
    elif aligning < -CLEAR:
        evidence = f"at small slip mz turns the wheel away from its path ({aligning:.2f})"
        rival = None if across < -CLEAR else "slip_angle"
        yield Fault("mz", -1.0, FLIPPED, evidence=evidence, rival=rival)


def _correlation(rows: Rows, force: str, slip: str) -> float:
    """Of a force with its slip, if that was swept; else zero."""
    if force not in rows or slip not in rows:
        return 0.0
    both = ~np.isnan(rows[force] + rows[slip])
    forces, slips = rows[force][both], rows[slip][both]
    if both.sum() < FEWEST_ROWS or slips.std() < 0.01 or forces.std() == 0:
        return 0.0
    return float(np.corrcoef(forces, slips)[0, 1])


def _aligning(rows: Rows) -> float:
    """The correlation of mz with slip angle while the tyre grips, apart from what else moves it.

    Over a whole sweep it is weak: the moment dies away in sliding, and fx has a lever of its own.
    """
    if not {"mz", "slip_angle", "fz"} <= rows.keys():
        return 0.0
    load, angle = np.abs(rows["fz"]), rows["slip_angle"]
    grips = (np.abs(angle) < GRIPPING_ANGLE) & (np.abs(rows.get("slip_ratio", 0)) < FREE_ROLLING)
    if "fy" in rows and (loaded := load > 0).any():
        used = np.abs(rows["fy"]) / np.where(loaded, load, np.nan)
        grips &= used <= GRIPPING_SHARE * np.percentile(np.nan_to_num(used), 99)
    others = [load, load * rows.get("inclination", 0), load * rows.get("slip_ratio", 0)]
    grips &= np.isfinite(rows["mz"] + np.sum(others, axis=0))
    if grips.sum() < FEWEST_ROWS or angle[grips].std() < 0.004:
        return 0.0
    terms = [term[grips] for term in (angle * load, *others)]
    with_slip, without = (regress(rows["mz"][grips], chosen) for chosen in (terms, terms[1:]))
    share = 1 - with_slip.unexplained / without.unexplained if without.unexplained > 1e-9 else 0.0
    # A few noisy rows correlate by chance.
    return float(np.sign(with_slip.gains[0]) * np.sqrt(share)) if share * grips.sum() > 10 else 0.0
