"""Drafts a campaign file for a set of logs, with every guess marked by a comment."""

import os
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq

from identify.campaign.channels import AXLE_RIGS, CHANNELS, PROPELLING, STEERING
from identify.campaign.checks.corrections import channel_entry, corrected
from identify.campaign.checks.fault import Fault
from identify.campaign.document import inline, yaml_text
from identify.campaign.draft.proposal import Proposal, ProposedRun, propose
from identify.campaign.ingest.mapping import Binding
from identify.campaign.ingest.recognition import candidates
from identify.campaign.schema import FORMAT, UNFILLED, axle_named_in

_TEMPLATE = f"""\
# Drafted by 'vehid init'. Replace each {UNFILLED}, and look over every line marked 'guess'.
# Then 'vehid inspect campaign=FILE' shows the channels, and 'vehid fit campaign=FILE' fits.
format: {FORMAT}
name:
vehicle:
  mass: {UNFILLED} # as tested, with driver and instruments, such as 1530 kg
  wheelbase: {UNFILLED} # such as 2.78 m
  # Identified from the logs unless stated, but better measured:
  # cg_to_front_axle: 1.15 m
  # cg_height: 0.55 m
  # steering_ratio: 16
"""
_POSITION_HINT = """\
If a sensor is not at the centre of gravity, give its position from there,
forward, left and up: position: [0.9 m, 0 m, 0 m]"""
_FILTERED = ("yaw_rate", "roll_rate", "pitch_rate", "roll", "pitch", "ax", "ay", "sideslip")


class _Line(NamedTuple):
    """A channel's entry, and the comment beside it."""

    entry: dict[str, object] | None
    comment: str = ""


def draft_campaign(logs: Iterable[str | Path], folder: str | Path) -> str:
    """The text of a campaign file for these logs and folders of logs, to be saved in `folder`."""
    proposal = propose(logs)
    mappings = [_mapping(run, proposal.faults) for run in proposal.runs]
    shared = _shared(proposal, mappings)
    first = proposal.runs[0].files[0][0].path
    draft = YAML().load(_TEMPLATE)
    draft["name"] = inline(first.parent.name or first.stem)
    if all(run.test for run in proposal.runs):
        del draft["vehicle"]
    draft["channels"], draft["runs"] = _channels(shared), CommentedSeq()
    entries = {name: line.entry for name, line in shared.items()}
    for run, mapping in zip(proposal.runs, mappings, strict=True):
        own = {n: line for n, line in mapping.items() if line.entry != entries.get(n)}
        own |= {name: _Line(None) for name in shared if name not in mapping}
        _add_run(draft["runs"], run, own, Path(folder))
    if "ay" in shared:
        draft.yaml_set_comment_before_after_key("runs", _POSITION_HINT, indent=2)
    for reason in proposal.left_out:
        draft.yaml_set_comment_before_after_key("runs", _one_line(f"Left out: {reason}"))
    return yaml_text(draft)


def _one_line(comment: str) -> str:
    """The comment without control characters, by which a user's name could end it."""
    return "".join(c if c.isprintable() else " " for c in comment)


def _channels(lines: dict[str, _Line]) -> CommentedMap:
    channels = CommentedMap({name: inline(line.entry) for name, line in lines.items()})
    for name, line in lines.items():
        if line.comment:
            channels.yaml_add_eol_comment(_one_line(line.comment), name, column=0)
    return channels


def _mapping(run: ProposedRun, faults: Sequence[Fault]) -> dict[str, _Line]:
    names = {run.name, run.trial.name if run.trial else ""}
    mapping = {}
    for name, binding in run.bindings.items():
        own = [fault for fault in faults if fault.channel == name and names & set(fault.runs)]
        better = corrected(binding, own)
        mapping[better.channel] = _channel(better, own, run)
    if run.test is None:
        mapping |= _placeholders(mapping, run)
    return {name: mapping[name] for name in CHANNELS if name in mapping}


def _channel(binding: Binding, faults: Sequence[Fault], run: ProposedRun) -> _Line:
    remarks = [f"guess: {fault.cause}" for fault in faults] or ["guess from the name"]
    if alternative := next(filter(None, (fault.alternative for fault in faults)), None):
        remarks.append(f"or else {alternative} is wrong")
    change: dict[str, object] = {}
    if not binding.unit:
        change["unit"] = UNFILLED
        remarks.append(f"the file gives no unit (SI is {CHANNELS[binding.channel].unit})")
    if binding.channel in _FILTERED and run.test is None:
        change["delay"] = "identify"  # Nothing is known yet of the sensor's own filter.
    columns = (c for recording, _ in run.files for c in candidates(recording, binding.channel))
    if others := [c.name for c in columns if c.name not in binding.spec.column][:4]:
        remarks.append(f"also possible: {', '.join(others)}")
    entry = channel_entry(replace(binding, spec=binding.spec.model_copy(update=change)))
    return _Line(entry, "; ".join(remarks))


def _placeholders(mapping: dict[str, _Line], run: ProposedRun) -> dict[str, _Line]:
    """A placeholder for each channel that a fit needs and that was not recognised."""
    is_straight = mapping.keys() & set(PROPELLING) and not mapping.keys() & {*STEERING, "yaw_rate"}
    needs = [("speed",), *(() if is_straight else (STEERING, ("yaw_rate", "ay")))]
    if not all(recording.is_timed for recording, _ in run.files):
        needs.append(("time",))
    columns = ", ".join([c.name for recording, _ in run.files for c in recording.columns][:40])
    return {
        names[0]: _Line({"column": UNFILLED}, f"not recognised among: {columns}")
        for names in needs
        if not mapping.keys() & set(names)
    }


def _shared(proposal: Proposal, mappings: Sequence[dict[str, _Line]]) -> dict[str, _Line]:
    """The commonest mapping, among the vehicle runs if there are any."""
    eligible = [m for m, run in zip(mappings, proposal.runs, strict=True) if not run.test]
    eligible = eligible or list(mappings)
    keys = [repr({name: line.entry for name, line in mapping.items()}) for mapping in eligible]
    return eligible[keys.index(Counter(keys).most_common(1)[0][0])]


def _add_run(runs: CommentedSeq, run: ProposedRun, own: dict[str, _Line], folder: Path) -> None:
    """Add the run: on one line, unless it has channels of its `own`."""
    files = [_path_from(folder, recording.path) for recording, _ in run.files]
    window = run.manoeuvre and run.manoeuvre.window
    keys = {
        "name": run.name,
        "file": files if len(files) > 1 else files[0],
        **run.selection,
        "use": run.use,
        "window": window and [f"{edge:g} s" for edge in window],
        "test": run.test,
        "axle": run.test in AXLE_RIGS and axle_named_in(run.name),
        "axes": run.test == "tyre_rig" and UNFILLED,
    }
    runs.append(entry := inline({key: value for key, value in keys.items() if value}))
    if own:
        entry.fa.set_block_style()
        entry["channels"] = _channels(own)
        entry.yaml_add_eol_comment(_run_comment(run), "name", column=0)
    else:
        runs.yaml_add_eol_comment(_run_comment(run), len(runs) - 1, column=0)


def _run_comment(run: ProposedRun) -> str:
    remarks = [f"guess: {run.test or (run.manoeuvre.kind if run.manoeuvre else 'its use')}"]
    if len(run.files) > 1:
        remarks.append("the files share a clock")
    if run.test == "tyre_rig":
        remarks.append("axes are iso, sae (the load is negative) or adams")
    return "; ".join(remarks)


def _path_from(folder: Path, path: Path) -> str:
    """The path to write: relative if the log is near and will move with the campaign."""
    folder = folder.resolve()
    is_near = any(map(path.is_relative_to, [folder, *folder.parents[:-1][:2]]))
    return Path(os.path.relpath(path, folder) if is_near else path).as_posix()
