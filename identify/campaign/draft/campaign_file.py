"""Drafts a campaign file for a set of logs, with every guess marked by a comment."""

import os
import textwrap
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq

from identify.campaign.channels import AXLE_RIGS, CHANNELS, PROPELLING, STEERING
from identify.campaign.checks.corrections import channel_entry
from identify.campaign.document import inline, yaml_text
from identify.campaign.draft.guesses import ColumnGuess
from identify.campaign.draft.manoeuvres import CORNERING
from identify.campaign.draft.proposal import Proposal, ProposedRun, propose
from identify.campaign.ingest.mapping import time_columns
from identify.campaign.readers.recording import Recording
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
_FILTERED = (
    *("yaw_rate", "roll_rate", "pitch_rate", "roll", "pitch"),
    *("ax", "ay", "sideslip", "vy"),
)
MAX_LISTED = 300  # Unmapped columns in a draft. A bus log has thousands.
COMMENT_WIDTH = 96


class CampaignDraft(NamedTuple):
    text: str
    unmapped: tuple[str, ...]
    """The columns that no run reads."""
    left_out: tuple[str, ...]
    """The reason for each file that is in no run."""
    held_out: tuple[str, ...]


class _Line(NamedTuple):
    """A channel's entry, and the comment beside it."""

    entry: dict[str, object] | None
    comment: str = ""


def draft_campaign(logs: Iterable[str | Path], folder: str | Path) -> str:
    """The text of a campaign file for these logs and folders of logs, to be saved in `folder`."""
    return compose_draft(logs, folder).text


def compose_draft(logs: Iterable[str | Path], folder: str | Path, title: str = "") -> CampaignDraft:
    """A campaign file for these logs, to be saved in `folder`, and what it leaves out.

    Without a `title`, it is named after the first log's folder.
    """
    proposal = propose(logs)
    mappings = [_mapping(run) for run in proposal.runs]
    shared = _shared(proposal, mappings)
    first = proposal.runs[0].logged.files[0][0].path
    draft = YAML().load(_TEMPLATE)
    draft["name"] = inline(title or first.parent.name or first.stem)
    if all(run.logged.rig for run in proposal.runs):
        del draft["vehicle"]
    draft["channels"], draft["runs"] = _channels(shared), CommentedSeq()
    entries = {name: line.entry for name, line in shared.items()}
    for run, mapping in zip(proposal.runs, mappings, strict=True):
        own = {n: line for n, line in mapping.items() if line.entry != entries.get(n)}
        own |= {name: _Line(None) for name in shared if name not in mapping}
        _add_run(draft["runs"], run, own, Path(folder))
    if "ay" in shared:
        draft.yaml_set_comment_before_after_key("runs", _POSITION_HINT, indent=2)
    unmapped = tuple(map(_one_line, _unmapped(proposal.runs)))
    left_out = tuple(map(_one_line, proposal.left_out))
    for line in _wrapped(f"Not mapped: {listed(unmapped, MAX_LISTED)}") if unmapped else ():
        draft.yaml_set_comment_before_after_key("runs", line)
    for reason in left_out:
        draft.yaml_set_comment_before_after_key("runs", f"Left out: {reason}")
    held_out = tuple(run.name for run in proposal.runs if run.use == "validation")
    return CampaignDraft(yaml_text(draft), unmapped, left_out, held_out)


def listed(names: Sequence[str], most: int) -> str:
    """The first names as a list in words, and the number of the rest."""
    rest = f", and {len(names) - most} more" if len(names) > most else ""
    return ", ".join(names[:most]) + rest


def _wrapped(text: str) -> list[str]:
    return textwrap.wrap(text, COMMENT_WIDTH, break_long_words=False, break_on_hyphens=False)


def _one_line(comment: str) -> str:
    """The comment without control characters, by which a user's name could end it."""
    return "".join(c if c.isprintable() else " " for c in comment)


def _unmapped(runs: Sequence[ProposedRun]) -> Iterator[str]:
    """The columns that some run sets aside, with the reason, and then those that no run reads."""
    used: set[str] = set()
    columns: list[str] = []
    for run in runs:
        used |= {
            *run.logged.selection.get("where", ()),
            *(g.key.name for g in run.guesses.values()),
        }
        for recording, named in run.logged.files:
            used |= {named["time"].column.name} if "time" in named else set()
            used |= {column.name for column in time_columns(recording)}
            columns += [column.name for column in recording.columns]
    reasons = {name: reason for run in runs for name, reason in run.set_aside.items()}
    for name in dict.fromkeys([*reasons, *columns]):
        if name in reasons:
            yield f"{name} ({reasons[name]})"
        elif name not in used:
            yield name


def _channels(lines: dict[str, _Line]) -> CommentedMap:
    channels = CommentedMap({name: inline(line.entry) for name, line in lines.items()})
    for name, line in lines.items():
        if line.comment:
            channels.yaml_add_eol_comment(_one_line(line.comment), name, column=0)
    return channels


def _files(run: ProposedRun) -> dict[int, Recording]:
    """The run's files that some channel comes from, by their place among all its files."""
    used = {guess.file for guess in run.guesses.values()}
    return {index: file for index, (file, _) in enumerate(run.logged.files) if index in used}


def _mapping(run: ProposedRun) -> dict[str, _Line]:
    mapping = {name: _channel(guess, run) for name, guess in run.guesses.items()}
    named = (run.logged.files[index][1] for index in _files(run))
    if timers := [bindings["time"] for bindings in named if "time" in bindings]:
        names = tuple(dict.fromkeys(timer.column.name for timer in timers))
        timer = replace(timers[0], spec=timers[0].spec.model_copy(update={"column": names}))
        needs_unit = run.logged.asks_time_unit or not timer.unit
        mapping["time"] = _channel(ColumnGuess(0, timer, needs_unit=needs_unit), run)
    if run.logged.rig is None:
        mapping |= _placeholders(mapping)
    return {name: mapping[name] for name in CHANNELS if name in mapping}


def _channel(guess: ColumnGuess, run: ProposedRun) -> _Line:
    binding, remarks = guess.binding, list(guess.remarks)
    change: dict[str, object] = {}
    if guess.needs_unit:
        change["unit"] = UNFILLED
        si = CHANNELS[binding.channel].unit
        hint = f"{binding.unit} would fit the other signals" if binding.unit else f"SI is {si}"
        remarks.append(f"the file gives no unit ({hint})")
    if binding.channel in _FILTERED and run.logged.rig is None:
        change["delay"] = "identify"  # Nothing is known yet of the sensor's own filter.
    stems = [{column.stem for column in file.columns} for file in _files(run).values()]
    if binding.channel != "time" and sum(binding.column.stem in own for own in stems) > 1:
        change["file"] = run.logged.files[guess.file][0].path.name
    entry = channel_entry(replace(binding, spec=binding.spec.model_copy(update=change)))
    return _Line(entry, "; ".join(remarks))


def _placeholders(mapping: dict[str, _Line]) -> dict[str, _Line]:
    """A placeholder for each channel that a fit needs and that was not found."""
    is_straight = mapping.keys() & set(PROPELLING) and not mapping.keys() & {*STEERING, "yaw_rate"}
    needs = [("speed",), *(() if is_straight else (STEERING, ("yaw_rate", "ay")))]
    return {
        names[0]: _Line({"column": UNFILLED}, "not found; choose from the columns not mapped")
        for names in needs
        if not mapping.keys() & set(names)
    }


def _shared(proposal: Proposal, mappings: Sequence[dict[str, _Line]]) -> dict[str, _Line]:
    """The commonest mapping, among the vehicle runs if there are any."""
    eligible = [m for m, run in zip(mappings, proposal.runs, strict=True) if not run.logged.rig]
    eligible = eligible or list(mappings)
    keys = [repr({name: line.entry for name, line in mapping.items()}) for mapping in eligible]
    return eligible[keys.index(Counter(keys).most_common(1)[0][0])]


def _add_run(runs: CommentedSeq, run: ProposedRun, own: dict[str, _Line], folder: Path) -> None:
    """Add the run: on one line, unless it has channels of its `own`."""
    files = [_path_from(folder, recording.path) for recording in _files(run).values()]
    window, rig = run.manoeuvre and run.manoeuvre.window, run.logged.rig
    rate = run.logged.selection.get("rate")
    keys = {
        "name": run.name,
        "file": files if len(files) > 1 else files[0],
        **run.logged.selection,
        "rate": f"{rate} Hz" if rate else not (run.logged.has_clock or rig) and UNFILLED,
        "use": run.use,
        "window": window and [f"{edge:g} s" for edge in window],
        "test": rig,
        "axle": rig in AXLE_RIGS and axle_named_in(run.name),
        "axes": rig == "tyre_rig" and UNFILLED,
    }
    runs.append(entry := inline({key: value for key, value in keys.items() if value}))
    comment = "; ".join(_run_remarks(run))
    if own:
        entry.fa.set_block_style()
        entry["channels"] = _channels(own)
        entry.yaml_add_eol_comment(comment, "name", column=0)
    else:
        runs.yaml_add_eol_comment(comment, len(runs) - 1, column=0)


def _run_remarks(run: ProposedRun) -> Iterator[str]:
    rig, found = run.logged.rig, run.manoeuvre
    known = {name for name, guess in run.guesses.items() if guess.binding.unit}
    is_measured = "speed" in known and known & {"yaw_rate", "ay"}
    if found and is_measured and found.peak <= CORNERING:
        yield "guess: it hardly turns"
    else:
        yield f"guess: {rig or (found.kind if found else 'its use')}"
    if found and found.avoids_slide:
        yield "the window leaves out a spin"
    if len(_files(run)) > 1:
        yield "the files share a clock"
    if "rate" in run.logged.selection:
        yield "the file has no time, and at this rate ax = the rate of speed"
    elif not (run.logged.has_clock or rig):
        yield "no time was found, so give its sample rate, such as 100 Hz, or map 'time'"
    if rig == "tyre_rig":
        yield "axes are iso, sae (the load is negative) or adams"


def _path_from(folder: Path, path: Path) -> str:
    """The path to write: relative if the log is near and will move with the campaign."""
    folder = folder.resolve()
    is_near = any(map(path.is_relative_to, [folder, *folder.parents[:-1][:2]]))
    return Path(os.path.relpath(path, folder) if is_near else path).as_posix()
