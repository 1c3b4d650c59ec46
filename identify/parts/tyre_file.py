"""A tyre from a file of any kind."""

from pathlib import Path

from identify.campaign.checks.crosscheck import find_faults
from identify.campaign.document import error_context
from identify.campaign.plain import read_table
from identify.campaign.readers.formats import TEXT, WORKBOOKS
from identify.campaign.run import Run
from identify.errors import InputError
from identify.model.parameter import Values
from identify.model.parameter_set import ParameterSet
from identify.model.tyre.table import TableTyre
from identify.parts.tir import read_tir
from identify.parts.tmeasy import read_tmeasy
from identify.parts.tydex import Tydex, read_tydex
from identify.parts.tyre_table import TABULATED, tabulate
from identify.parts.tyre_text import TyreFile, notes_on, stated_tyre
from identify.words.phrase import joined, phrase


def read_tyre(path: str | Path, known: Values | None = None) -> TyreFile:
    """The tyre model, its parameters by short name, and notes on what was unused or assumed.

    `known` holds what a campaign states of the tyre, by short name. It stands in for a radius or
    a nominal load that a `.tir` file lacks.
    """
    path = Path(path)
    kinds = {suffix.casefold() for suffix in path.suffixes[-2:]}
    if ".tir" in kinds:
        return read_tir(path, known)
    if ".json" in kinds:
        return read_tmeasy(path)
    if kinds & {".tdx", ".tydex"}:
        return _table_tyre(read_tydex(path), path)
    if kinds & {*TEXT, *WORKBOOKS}:
        return _table_tyre(_rows(path), path)
    raise InputError(
        f"{path}: not a known kind of tyre file. Give a Magic Formula .tir, a TMeasy .json, "
        "a TYDEX .tdx, or a .csv or workbook of tyre channels."
    )


def _rows(path: Path) -> Tydex:
    log, spare = read_table(path, "tyre_rig", TABULATED)
    if "fz" not in log:
        raise InputError(f"{path}: the column fz is missing. Add the load, in N.")
    if "camber" in log and "inclination" not in log:
        raise InputError(
            f"{path}: a tyre has no camber without a car. Name the column 'inclination', "
            "positive with the top to the right."
        )
    for fault in find_faults([Run(path.name, "calibration", log, test="tyre_rig")], ParameterSet()):
        raise InputError(
            f"{path}: {fault.channel}: {fault.cause}. Give the data in ISO axes, with each unit "
            "in the header, as in 'slip_angle [deg]'."
        )
    notes = [phrase("parts.unused_channels", channels=joined(spare))] if spare else []
    return Tydex({name: log[name].values for name in log}, {}, notes_on(path, notes))


def _table_tyre(measured: Tydex, path: Path) -> TyreFile:
    with error_context(path):
        values, notes = tabulate(measured.columns)
    parameters = stated_tyre(TableTyre(), {**values, **measured.properties}, path)
    return TyreFile(TableTyre(), parameters, (*measured.notes, *notes_on(path, notes)))
