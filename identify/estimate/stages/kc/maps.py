"""The K&C stage's first half: toe, camber and the contact patch against motion and forces."""

from dataclasses import replace

import numpy as np

from identify.deferred import Array, in_numpy
from identify.estimate.least_squares import Progress
from identify.estimate.rig.fit import RigFit, constants, loosened, rig_prior
from identify.estimate.rig.objective import RigObjective, RowReader
from identify.estimate.rig.tables import entries, table_from
from identify.estimate.stages.kc.survey import Survey
from identify.model.dynamics import Signals
from identify.model.full.suspension.kinematics import SHAPE_TERMS
from identify.model.parameter import Values
from identify.model.parameter_set import ParameterSet, Source
from identify.procedures.rigs import kc_rig

SEEN_IN = {
    "static_toe": ("toe", None),
    "static_camber": ("camber", None),
    "bump_steer": ("toe", "travel"),
    "camber_gain": ("camber", "travel"),
    "anti_dive": ("patch_x", "travel"),
    "roll_centre_height": ("patch_y", "travel"),
    "opposite_bump_steer": ("toe", "opposite_travel"),
    "opposite_camber_gain": ("camber", "opposite_travel"),
    "opposite_track_change": ("patch_y", "opposite_travel"),
    "steering_arm": ("toe", "rack"),
    "ackermann": ("toe", "rack"),
    "caster": ("camber", "rack"),
    "kingpin_inclination": ("camber", "rack"),
    "scrub_radius": ("patch_x", "rack"),
    "caster_trail": ("patch_y", "rack"),
    "longitudinal_force_steer": ("toe", "fx"),
    "lateral_force_steer": ("toe", "fy"),
    "opposite_force_steer": ("toe", "opposite_fy"),
    "aligning_torque_steer": ("toe", "mz"),
    "lateral_force_camber": ("camber", "fy"),
    "lateral_compliance": ("patch_y", "fy"),
}
"""The output that shows each scalar, and the input that must move."""
SHAPES = {"toe_shape": "toe", "camber_shape": "camber", "x_shape": "patch_x", "y_shape": "patch_y"}
COORDINATES = ("travel", "opposite_travel", "rack")
NAMED_TERMS = {("toe", (0, 0, 2)), ("camber", (0, 0, 2))}
"""The terms that `ackermann` and `kingpin_inclination` already describe."""
SQUARES = (SHAPE_TERMS.index((2, 0, 0)), SHAPE_TERMS.index((0, 2, 0)))
"""The terms in a wheel's own travel squared, and in the opposite wheel's."""
OF_THE_BEAM = ("camber", "patch_y")
"""The outputs that a beam sets. The others follow the link or arm next to each wheel."""
TIED = 1 - 1e-7
"""The prior correlation of two terms that must be equal."""
SHAPE_STD = 0.02
"""The prior standard deviation of one term at the edge of the map, in rad or m."""
UNCOUPLED = 0.1
"""The factor on that prior for the opposite wheel's terms, on an independent axle."""
LIFT_OFF_EVIDENCE = 6.0
"""The fall in cost that a lift-off must give to be accepted: 3.5 standard deviations."""


def fit_maps(
    survey: Survey, known: ParameterSet, is_coupled: bool, source: Source, progress: Progress
) -> RigFit:
    """`known` holds one axle and the rig by short name. A coupled axle has a beam across it."""
    scalars = _scalars(survey, known, is_coupled)
    prior = known.updated(scalars)
    prior = prior.updated(_ranges(survey, prior, source))
    free = list(scalars)
    for shape, output in SHAPES.items():
        is_stated = known[shape].is_stated
        stds = [
            0.0 if is_stated else _term_std(survey, output, term, is_coupled)
            for term in SHAPE_TERMS
        ]
        terms = _constrained(entries(shape, known[shape].value, stds), survey, output, is_coupled)
        prior, free = prior.updated(terms), [*free, *terms]
    rows = survey.rows(known["presliding"].value)
    reader = RowReader(survey.engine, _readings, kc_rig.MAPS, rows)
    fit = RigFit(RigObjective.of(reader, survey.outputs), prior, tuple(free), source, progress)
    return _with_lift_off(fit.solved().refined(), survey).refined()


@in_numpy()
def map_tables(fit: RigFit) -> Values:
    """The shapes that were fitted, and the ranges that give them their meaning."""
    shapes = {name: table for name, table in _shapes(fit.values).items() if fit.fits_table(name)}
    ranges = (n for n in ("travel_range", "steer_range") if fit.prior[n].source is fit.source)
    return shapes | {name: fit.values[name] for name in ranges}


def _shapes(values: Values) -> dict[str, Array]:
    return {shape: table_from(values, shape, len(SHAPE_TERMS)) for shape in SHAPES}


def _readings(values: Values, row: Signals) -> dict[str, Array]:
    on_rig = {name: value for name, value in values.items() if "[" not in name}
    read = kc_rig.readings(on_rig | _shapes(values), row)
    return {name: read[name] for name in kc_rig.MAPS}


def _scalars(survey: Survey, known: ParameterSet, is_coupled: bool) -> ParameterSet:
    found = {name: loosened(known[name]) for name, seen in SEEN_IN.items() if survey.shows(*seen)}
    for name in found:
        output, moved = SEEN_IN[name]
        if moved in ("fx", "fy", "mz") and not known[name].parameter.log:
            # A light car is compliant in proportion, whatever car the prior was made for.
            found[name] = loosened(known[name], std=abs(survey.slope(output, moved)))
    if "steering_arm" in found:
        if (slope := survey.slope("toe", "rack")) >= 0:
            raise survey.refusal(
                "toe-in does not fall as the rack steers left, as it must on a left wheel. Give "
                "'scale: -1' to toe if it is a steer angle, or to rack, fy and mz on a right wheel."
            )
        found["steering_arm"] = loosened(known["steering_arm"], -1 / slope)
    for name in ("bump_steer", "camber_gain"):
        other = f"opposite_{name}"
        if is_coupled and name in found and other not in found:
            # Equal priors leave the mode that was not tested, bounce or roll, at its prior.
            std = max(known[name].std, known[other].std)
            found |= {n: loosened(known[n], std=std) for n in (name, other)}
    return ParameterSet(found, known.only(found).correlations)


def _ranges(survey: Survey, prior: ParameterSet, source: Source) -> ParameterSet:
    """The shapes level off beyond the tested travel. Steer keeps its range, for Ackermann."""
    if any(prior[shape].value.any() for shape in SHAPES):
        return ParameterSet()
    reach = {name: float(np.abs(survey.pooled[name]).max()) for name in COORDINATES}
    ranges = {}
    if any(survey.shows(output, "travel") for output in kc_rig.MAPS):
        ranges["travel_range"] = max(reach["travel"], reach["opposite_travel"])
    if any(survey.shows(output, "rack") for output in kc_rig.MAPS):
        steer = reach["rack"] / prior["steering_arm"].value
        ranges["steer_range"] = max(steer, prior["steer_range"].value)
    unstated = (name for name in ranges if not prior[name].is_stated)
    return ParameterSet({n: replace(prior[n], value=ranges[n], source=source) for n in unstated})


def _term_std(survey: Survey, output: str, term: tuple[int, ...], is_coupled: bool) -> float:
    """Zero for a term that the rows cannot tell from those of lower order."""
    powers = {name: power for name, power in zip(COORDINATES, term, strict=True) if power}
    is_seen = all(
        survey.shows(output, name) and survey.levels(output, name) > power
        for name, power in powers.items()
    )
    if not is_seen or (output, term) in NAMED_TERMS:
        return 0.0
    return SHAPE_STD * (UNCOUPLED if "opposite_travel" in powers and not is_coupled else 1.0)


def _constrained(
    terms: ParameterSet, survey: Survey, output: str, is_coupled: bool
) -> ParameterSet:
    """A map's terms, with the two squares of travel split as the kind of axle requires.

    Bounce and roll show only their sum, and noise would decide the split. On an independent axle
    it is all the wheel's own. A beam moves alike for either wheel. A run that moves one wheel
    alone shows the split itself.
    """
    own, other = (list(terms)[i] for i in SQUARES)
    if not terms[other].is_free or survey.moves_one_wheel(output):
        return terms
    if is_coupled and output in OF_THE_BEAM:
        return replace(terms, correlations={frozenset((own, other)): TIED})
    return terms.updated(constants({other: terms[other].value}))


def _with_lift_off(fit: RigFit, survey: Survey) -> RigFit:
    """A table may go on below full droop, where the pad moves and the wheel does not."""
    rebound = -float(survey.pooled["travel"].min())
    positions = max(survey.levels(output, "travel") for output in kc_rig.MAPS)
    if rebound <= 0 or positions <= 2 * max(term[0] for term in SHAPE_TERMS):
        return fit
    lift_off = rig_prior(fit.prior["lift_off"].parameter, 0.95 * rebound, 0.1 * rebound)
    trial = fit.freeing(ParameterSet({"lift_off": lift_off})).solved()
    found = trial.estimates["lift_off"]
    is_inside = 0 < found.value < rebound - 3 * found.std
    return trial if is_inside and trial.cost < fit.cost - LIFT_OFF_EVIDENCE else fit
