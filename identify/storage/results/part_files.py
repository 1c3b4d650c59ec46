"""The parts that a calibration measured on rigs, as files that other tools read."""

from collections.abc import Sequence
from pathlib import Path

from identify.campaign.run import Run
from identify.model.common.basics import AXLES
from identify.model.full.vehicle import FullVehicle
from identify.model.parameter import members
from identify.model.tyre.magic_formula import MagicFormula
from identify.parts.curve_table import PARTS
from identify.parts.kc_table import write_tables
from identify.parts.tir import write_tir
from identify.report.outcome import Outcome


def part_files(runs: Sequence[Run]) -> list[str]:
    """The files that `write_parts` may write after a fit to these runs."""
    rigs = {run.test for run in runs if run.use == "calibration"}
    tyres = [f"parts/tyre_{axle}.tir" for axle in AXLES]
    tables = [f"parts/{part}_{axle}.csv" for part in ("kc", *PARTS) for axle in AXLES]
    return (tyres if "tyre_rig" in rigs else []) + (
        tables if rigs & {"kc_rig", "damper_rig"} else []
    )


def write_parts(outcome: Outcome, folder: Path) -> None:
    vehicle, values = outcome.car.vehicle, outcome.car.parameters.values()
    if not isinstance(vehicle, FullVehicle):
        return
    fitted = {stage.name: stage.result.parameters for stage in outcome.stages}
    parts = folder / "parts"
    parts.mkdir()
    for part in (f"tyre_{axle}" for axle in AXLES):
        tyre = getattr(vehicle, part)
        if (
            "tyre" in fitted
            and fitted["tyre"].members(part).estimates
            and isinstance(tyre, MagicFormula)
        ):
            write_tir(tyre, members(values, part), parts / f"{part}.tir")
    if fitted.keys() & {"kc", "damper"}:
        write_tables(values, parts)
