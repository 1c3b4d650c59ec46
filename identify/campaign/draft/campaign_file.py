"""A first campaign file for a heap of logs, with every guess marked."""

import os
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from identify.campaign.channels import AXLE_RIGS, CHANNELS, PROPELLING, STEERING
from identify.campaign.checks.corrections import channel_line, mended, quoted
from identify.campaign.checks.fault import Fault
from identify.campaign.draft.proposal import Proposal, ProposedRun, propose
from identify.campaign.ingest.mapping import Binding
from identify.campaign.ingest.recognition import candidates
from identify.campaign.schema import FORMAT, UNFILLED, axle_named_in

Line = tuple[str, str]
"""YAML, and the remark beside it."""

_PREFACE = f"""\
# Drafted by 'vehid init'. Replace each {UNFILLED}, and look over every line marked 'guess'.
# Then 'vehid inspect campaign=FILE' shows the channels, and 'vehid fit campaign=FILE' fits."""
_VEHICLE = f"""\
vehicle:
  mass: {UNFILLED}  # as tested, with driver and instruments, such as 1530 kg
  wheelbase: {UNFILLED}  # such as 2.78 m
  # Identified from the logs unless stated, but better measured:
  # cg_to_front_axle: 1.15 m
  # cg_height: 0.55 m
  # steering_ratio: 16"""
_FILTERED = ("yaw_rate", "roll_rate", "pitch_rate", "roll", "pitch", "ax", "ay", "sideslip")


def draft_campaign(logs: Iterable[str | Path], folder: str | Path) -> str:
    """The text of a campaign file for these logs and folders of logs, to be saved in `folder`."""
    proposal = propose(logs)
    mappings = [_mapping(run, proposal.faults) for run in proposal.runs]
    shared = _shared(proposal, mappings)
    first = proposal.runs[0].files[0][0].path
    lines = [_PREFACE, f"format: {FORMAT}", f"name: {quoted(first.parent.name or first.stem)}"]
    if any(run.test is None for run in proposal.runs):
        lines.append(_VEHICLE)
    lines += ["channels:", *(_commented("  ", line) for line in shared.values())]
    if "ay" in shared:
        lines.append("  # Give a sensor that is not at the centre of gravity its place from there,")
        lines.append("  # forward, left and up: position: [0.9 m, 0 m, 0 m]")
    lines.append("runs:")
    for run, mapping in zip(proposal.runs, mappings, strict=True):
        lines += _run_lines(run, mapping, shared, Path(folder))
    lines += [_commented("", ("", f"Left out: {reason}")) for reason in proposal.left_out]
    return "\n".join(lines) + "\n"


def _commented(indent: str, line: Line) -> str:
    text, remark = line
    remark = "".join(
        c if c.isprintable() else " " for c in remark
    )  # A name cannot end the comment.
    return indent + "  ".join(filter(None, (text, remark and f"# {remark}")))


def _mapping(run: ProposedRun, faults: Sequence[Fault]) -> dict[str, Line]:
    names = {run.name, run.trial.name if run.trial else ""}
    mapping = {}
    for name, binding in run.bindings.items():
        own = [fault for fault in faults if fault.channel == name and names & set(fault.runs)]
        better = mended(binding, own)
        mapping[better.channel] = _channel(better, own, run)
    if run.test is None:
        mapping |= _wanted(mapping, run)
    return {name: mapping[name] for name in CHANNELS if name in mapping}


def _channel(binding: Binding, faults: Sequence[Fault], run: ProposedRun) -> Line:
    remarks = [f"guess: {fault.cause}" for fault in faults] or ["guess from the name"]
    if rival := next(filter(None, (fault.rival for fault in faults)), None):
        remarks.append(f"or else {rival} is wrong")
    change: dict[str, object] = {}
    if not binding.unit:
        change["unit"] = UNFILLED
        remarks.append(f"the file gives no unit (SI is {CHANNELS[binding.channel].unit})")
    if binding.channel in _FILTERED and run.test is None:
        change["delay"] = "identify"  # Nothing is known yet of the sensor's own filter.
    columns = (c for recording, _ in run.files for c in candidates(recording, binding.channel))
    if others := [c.name for c in columns if c.name not in binding.spec.column][:4]:
        remarks.append(f"also possible: {', '.join(others)}")
    line = channel_line(replace(binding, spec=binding.spec.model_copy(update=change)))
    return line, "; ".join(remarks)


def _wanted(mapping: dict[str, Line], run: ProposedRun) -> dict[str, Line]:
    """Lines to fill in for what a fit cannot do without."""
    is_straight = mapping.keys() & set(PROPELLING) and not mapping.keys() & {*STEERING, "yaw_rate"}
    needs = [("speed",), *(() if is_straight else (STEERING, ("yaw_rate", "ay")))]
    if not all(recording.is_timed for recording, _ in run.files):
        needs.append(("time",))
    columns = ", ".join([c.name for recording, _ in run.files for c in recording.columns][:40])
    return {
        names[0]: (f"{names[0]}: {{column: {UNFILLED}}}", f"not recognised among: {columns}")
        for names in needs
        if not mapping.keys() & set(names)
    }


def _shared(proposal: Proposal, mappings: Sequence[dict[str, Line]]) -> dict[str, Line]:
    """The commonest mapping; the other runs say how they differ from it."""
    has_vehicle = any(run.test is None for run in proposal.runs)
    eligible = [
        m for m, run in zip(mappings, proposal.runs, strict=True) if not (run.test and has_vehicle)
    ]
    counts = Counter(tuple(text for text, _ in mapping.values()) for mapping in eligible)
    return max(eligible, key=lambda mapping: counts[tuple(text for text, _ in mapping.values())])


def _run_lines(
    run: ProposedRun, mapping: dict[str, Line], shared: dict[str, Line], folder: Path
) -> Iterator[str]:
    entries = [f"{key}: {value}" for key, value in _run_entries(run, folder).items()]
    own = [line for name, line in mapping.items() if line[0] != shared.get(name, ("",))[0]]
    own += [(f"{name}: null", "") for name in shared if name not in mapping]
    if not own:
        yield _commented("  - ", (f"{{{', '.join(entries)}}}", _run_remark(run)))
        return
    yield _commented("  - ", (entries[0], _run_remark(run)))
    yield from (f"    {entry}" for entry in (*entries[1:], "channels:"))
    yield from (_commented("      ", line) for line in own)


def _run_entries(run: ProposedRun, folder: Path) -> dict[str, object]:
    files = [_path_from(folder, recording.path) for recording, _ in run.files]
    window = run.manoeuvre and run.manoeuvre.window
    entries = {
        "name": quoted(run.name),
        "file": _flow(files if len(files) > 1 else files[0]),
        **{key: _flow(value) for key, value in run.selection.items()},
        "use": run.use,
        "window": window and f"[{window[0]:g} s, {window[1]:g} s]",
        "test": run.test,
        "axle": run.test in AXLE_RIGS and axle_named_in(run.name),
        "axes": run.test == "tyre_rig" and UNFILLED,
    }
    return {key: value for key, value in entries.items() if value}


def _run_remark(run: ProposedRun) -> str:
    remarks = [f"guess: {run.test or (run.manoeuvre.kind if run.manoeuvre else 'its use')}"]
    if len(run.files) > 1:
        remarks.append("the files share a clock")
    if run.test == "tyre_rig":
        remarks.append("axes are iso, sae (the load is negative) or adams")
    return "; ".join(remarks)


def _flow(value: object) -> str:
    if isinstance(value, dict):
        return f"{{{', '.join(f'{_flow(k)}: {_flow(v)}' for k, v in value.items())}}}"
    if isinstance(value, list):
        return f"[{', '.join(map(_flow, value))}]"
    return quoted(value) if isinstance(value, str) else str(value)


def _path_from(folder: Path, path: Path) -> str:
    """Relative for logs nearby, which will move with the campaign file; else absolute."""
    folder = folder.resolve()
    is_near = any(map(path.is_relative_to, [folder, *folder.parents[:-1][:2]]))
    return Path(os.path.relpath(path, folder) if is_near else path).as_posix()
