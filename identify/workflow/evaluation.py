"""The metrics of a standard test from measured logs."""

import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import Any

from identify.campaign.ingest.cleaning import cleaned
from identify.campaign.ingest.clock_checks import refuse_impossible_clock
from identify.campaign.ingest.mapping import Binding, is_plain
from identify.campaign.ingest.recognition import recognise
from identify.campaign.ingest.survey import connected, logged_faults, trial_run
from identify.campaign.load import load_campaign
from identify.campaign.plain import read_plain_log
from identify.campaign.readers.formats import open_log
from identify.campaign.run import Run
from identify.campaign.sources import locate, source_of
from identify.errors import InputError
from identify.locations import dated_folder
from identify.procedures.standard.by_wire.programme import NAME as BY_WIRE
from identify.procedures.standard.by_wire.sorting import TABLED
from identify.procedures.standard.catalogue import TESTS, measure
from identify.procedures.standard.metrics import Facts
from identify.procedures.standard.performance import coast_down
from identify.procedures.standard.sensors import at_centre_of_gravity
from identify.report.pages.by_wire import WireTable
from identify.report.pages.standard_test import TOGETHER, Measured, TestResult
from identify.report.settings import Language
from identify.signals.joining import joined, separated
from identify.signals.log import Log
from identify.storage.results.folder import SUMMARY, result_folder
from identify.workflow.common.by_wire import logged_table
from identify.workflow.simulation import complete_settings, write_result

COAST_DOWN = coast_down.TEST.name
MAP_IT = "Draft a campaign with 'vehid init', check it, and evaluate that with campaign=FILE."


def evaluate_log(
    log: Path | str,
    test: str,
    settings: Any = None,
    facts: Facts | None = None,
    out: Path | None = None,
    mirror: Path | None = None,
    language: Language = "en",
) -> TestResult:
    """`log` is a plain log, or any whose columns say what they are."""
    settings, out = complete_settings(test, settings, mirror), Path(out or dated_folder())
    path = locate(str(log), Path())
    run, guesses = _read(path)
    facts = (facts or Facts()).or_else(_simulated_facts(path))
    source, notes = f"From the log {path.name}", (*guesses, *_findings(run))
    measured: Measured | WireTable
    if test == BY_WIRE:
        parts = {f"part {i}": part for i, part in enumerate(separated(run.log), start=1)}
        measured = logged_table(parts, facts, settings, str(path))
        result = TestResult(source, (), out, guesses, measured)
    else:
        metrics = measure(test, run.log, facts, settings)
        measured = Measured(path.name, metrics, settings, notes=notes)
        result = TestResult(source, (measured,), out)
    with result_folder(out, "evaluate") as folder:
        summary = {"log": str(path), "facts": asdict(facts)} | measured.summary()
        write_result(result, summary, folder, language)
    return result


def evaluate_campaign(
    campaign: Path | str,
    test: str | None = None,
    settings: Any = None,
    facts: Facts | None = None,
    out: Path | None = None,
    mirror: Path | None = None,
    language: Language = "en",
) -> TestResult:
    """Each run by its own `test:`, or else by `test`, whose `settings` these are."""
    loaded, out = load_campaign(campaign), Path(out or dated_folder())
    # A value with bounds is a guess that a fit would start from, and no fact.
    fixed = {n: e.value for n, e in loaded.vehicle.estimates.items() if not e.is_free}
    facts = (facts or Facts()).or_else(Facts.of(fixed))
    results, left_out = [], []
    logs: dict[str, dict[str, Log]] = {BY_WIRE: {}, COAST_DOWN: {}}

    def settings_for(name: str) -> Any:
        return complete_settings(name, settings if name == test else None, mirror)

    for run in loaded.runs:
        name = BY_WIRE if test == BY_WIRE and run.test in TABLED else run.test or test or ""
        if name in logs:
            logs[name][run.name] = at_centre_of_gravity(run)
        if name in TESTS:
            metrics = measure(name, at_centre_of_gravity(run), facts, settings_for(name))
            results.append(Measured(run.name, metrics, settings_for(name), notes=_findings(run)))
        elif name != BY_WIRE:
            left_out.append(run.name)
    table, together = None, {}
    if logs[BY_WIRE]:
        table = logged_table(logs[BY_WIRE], facts, settings_for(BY_WIRE), str(loaded.path))
        together = table.summary()
    runs = {measured.name: measured.summary() for measured in results}
    if len(logs[COAST_DOWN]) > 1:
        own = settings_for(COAST_DOWN)
        metrics = measure(COAST_DOWN, joined(list(logs[COAST_DOWN].values())), facts, own)
        results.insert(0, Measured(TOGETHER, metrics, own))
        together = results[0].summary() | together
    if not results and not table:
        raise InputError(
            f"{loaded.path}: no run names a standard test. Give a run a line such as "
            "'test: step_steer', or add test=NAME to the command."
        )
    notes = (f"These runs name no standard test: {', '.join(left_out)}.",) * bool(left_out)
    source = f"From the campaign {loaded.name}" + " (synthetic data)" * loaded.synthetic
    result = TestResult(source, tuple(results), out, notes, table)
    summary = {"campaign": loaded.name, "synthetic": loaded.synthetic, "facts": asdict(facts)}
    runs |= table.runs() if table else {}
    with result_folder(out, "evaluate") as folder:
        write_result(result, summary | together | {"runs": runs, "notes": notes}, folder, language)
    return result


def _read(path: Path) -> tuple[Run, tuple[str, ...]]:
    """The run, and what was guessed to read it."""
    recording = open_log(path)
    if is_plain(recording):
        log = read_plain_log(path)
        refuse_impossible_clock(log, path)
        run = cleaned(Run(path.stem, "calibration", log))
        _refuse_faults(path, run, recognise(recording))
        return run, ()
    bindings = connected(recording, recognise(recording))
    if not bindings.keys() - {"time"} or not (recording.is_timed or "time" in bindings):
        found = ", ".join(column.name for column in recording.columns[:12])
        raise InputError(f"{path}: time and a vehicle channel are not among {found}. {MAP_IT}")
    for name, binding in bindings.items():
        if not binding.unit:
            raise InputError(
                f"{path}: '{binding.column.name}', taken as {name}, has no unit. {MAP_IT}"
            )
    run = cleaned(trial_run(path.stem, [(recording, bindings)]))
    _refuse_faults(path, run, bindings)
    taken = ", ".join(f"'{b.column.name}' as {name}" for name, b in bindings.items())
    return run, (f"Columns were taken by their names: {taken}.",)


def _refuse_faults(path: Path, run: Run, bindings: Mapping[str, Binding]) -> None:
    for fault in logged_faults(run, bindings):
        column = bindings[fault.channel].column.name if fault.channel in bindings else fault.channel
        raise InputError(
            f"{path}: '{column}', taken as {fault.channel}: {fault.cause}: "
            f"{fault.evidence}. {MAP_IT}"
        )


def _simulated_facts(log: Path) -> Facts:
    """A log that `simulate` wrote has its car's dimensions in the summary beside it."""
    with suppress(OSError, ValueError, KeyError, TypeError):
        summary = json.loads(log.with_name(SUMMARY).read_text(encoding="utf-8"))
        if summary["log_sha256"] == source_of(log).sha256:
            return Facts.of(summary["facts"])
    return Facts()


def _findings(run: Run) -> tuple[str, ...]:
    """What several channels share, such as a gap in time, is said once."""
    channels: dict[str, list[str]] = {}
    for f in run.findings:
        channels.setdefault(f"{f.fault}, {f.samples} samples, {f.action}", []).append(f.channel)
    return tuple(
        f"{'All channels' if len(names) == len(run.log) > 2 else ', '.join(names)}: {what}."
        for what, names in channels.items()
    )
