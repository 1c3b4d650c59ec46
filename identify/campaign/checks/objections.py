"""The messages that refuse a campaign's channels, each with the line that corrects it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from scipy.constants import foot

from identify.campaign.checks.corrections import channel_line, corrected
from identify.campaign.checks.crosscheck import CONVINCING, find_faults
from identify.campaign.checks.fault import FLIPPED, Fault
from identify.campaign.checks.reversing import Reversal, reversals
from identify.campaign.document import Document
from identify.campaign.ingest.assembly import MappedRun
from identify.campaign.ingest.dead_sensors import TYPICAL_RATIO, dead_inputs
from identify.campaign.run import Run
from identify.model.parameter_set import ParameterSet
from identify.signals.log import Log

MIN_WHEELBASE = 1.0  # m: a kart's.
_OVERRULE = "if the channel is right as it is, add 'check: false' to it."


def check_channels(
    runs: Sequence[MappedRun], car: ParameterSet, document: Document
) -> tuple[list[Fault], list[str]]:
    """The mistakes of sign and unit, and a message for each problem that stops a fit."""
    alike: dict[object, list[MappedRun]] = {}
    for mapped in runs:
        places = frozenset(
            b.place if b.spec.model_fields_set else () for b in mapped.bindings.values()
        )
        alike.setdefault((mapped.run.is_driving, places), []).append(mapped)
    faults, messages = [], [text for mapped in runs for text in _dead(mapped, document)]
    for group in alike.values():
        speed = group[0].bindings.get("speed")
        checked = [_checked_part(mapped) for mapped in group]
        found = find_faults(checked, car, speed_unit=speed.unit if speed else "m/s")
        faults += found
        messages += _mistakes(found, group, car, document)
    # A run's direction cannot be determined while a sign or unit is wrong.
    if not faults:
        by_name = {mapped.run.name: mapped for mapped in runs}
        for reversal in reversals([_checked_part(mapped) for mapped in runs], car):
            messages.append(_reversing(reversal, by_name[reversal.run], document))
    return faults, messages


def _checked_part(mapped: MappedRun) -> Run:
    log = mapped.run.log
    kept = {n: signal for n, signal in log.items() if mapped.bindings[n].spec.check}
    return replace(mapped.run, log=Log({n: s for n, s in kept.items() if s.is_usable}))


def _dead(mapped: MappedRun, document: Document) -> Iterator[str]:
    for name, evidence in dead_inputs(_checked_part(mapped)):
        binding = mapped.bindings[name]
        yield (
            f"{document.where(*binding.place)}: {name}: its sensor is dead: in the run "
            f"'{mapped.run.name}', '{binding.column.name}' never changes, but {evidence}. It "
            f"drives the model, so map another column or remove the run; or, {_OVERRULE}"
        )


def _mistakes(
    faults: Sequence[Fault], group: Sequence[MappedRun], car: ParameterSet, document: Document
) -> Iterator[str]:
    by_name = {mapped.run.name: mapped for mapped in group}
    by_channel: dict[tuple[str, tuple[str, ...]], list[Fault]] = {}
    for fault in faults:
        if fault.steering_gain:
            yield _stated_values(fault, fault.steering_gain, car, document)
        else:
            by_channel.setdefault((fault.channel, fault.runs), []).append(fault)
    for (_, names), own in by_channel.items():
        objection = _objection(own, by_name[names[0]], len(names) == len(group), document)
        yield objection + _if_direct(own, car)


def _stated_values(fault: Fault, gain: float, car: ParameterSet, document: Document) -> str:
    wheelbase = car["wheelbase"].value if "wheelbase" in car else 0.0
    is_feet = wheelbase * foot > MIN_WHEELBASE and 1 / CONVINCING < gain / foot < CONVINCING
    if is_feet:
        key, line = "wheelbase", f"wheelbase: {wheelbase:g} ft"
        advice = "If it is in feet, write"
    elif fault.channel == "road_wheel_angle":
        key, line = "wheelbase", f"wheelbase: {wheelbase * gain:.2g} m"
        advice = "Check the channel's unit and scale. If they are right, the logs suggest"
    else:
        ratio = gain * (car["steering_ratio"].value if "steering_ratio" in car else TYPICAL_RATIO)
        key = "steering_ratio"
        line = f"steering_ratio: {{bounds: [{ratio / 2:.3g}, {ratio * 2:.3g}]}}"
        advice = "Check the wheelbase and the channel's unit. If they are right, write"
    return (
        f"{document.where('vehicle', key)}: {key}: it does not agree with the logs: "
        f"{fault.evidence}. {advice}, under 'vehicle',\n    {line}\n"
        f"or, if all is right as it is, add 'check: false' to the channel {fault.channel}."
    )


def _if_direct(faults: Sequence[Fault], car: ParameterSet) -> str:
    is_small = any(f.channel == "steering_wheel_angle" and f.factor > 1 for f in faults)
    if "steering_ratio" in car or not is_small:
        return ""
    return " If the steering is as direct as a kart's, state steering_ratio under 'vehicle'."


def _objection(faults: list[Fault], mapped: MappedRun, in_all: bool, document: Document) -> str:
    first = faults[0]
    binding = mapped.bindings[first.channel]
    better = corrected(binding, faults)
    line = channel_line(better)
    if better.channel != binding.channel and not (in_all and binding.spec.column):
        named = better.spec.model_copy(update={"column": (binding.column.name,)})
        line = f"{binding.channel}: null, {channel_line(replace(better, spec=named))}"
    place = "" if in_all else f" of the run '{mapped.run.name}'"
    other = f" A mistake in {first.alternative} would look the same." if first.alternative else ""
    if unproven := [name for fault in faults for name in fault.unproven]:
        other += f" The size does not show the unit in {', '.join(map(repr, unproven))}: check it."
    return (
        f"{document.where(*binding.place)}: {first.channel}: "
        f"{' and '.join(fault.cause for fault in faults)}: {first.evidence}.{other} "
        f"Under 'channels'{place}, write\n    {line}\nor, {_OVERRULE}"
    )


def _reversing(reversal: Reversal, mapped: MappedRun, document: Document) -> str:
    def flipped(name: str) -> str:
        return channel_line(corrected(mapped.bindings[name], [Fault(name, -1.0, FLIPPED)]))

    start = f"{document.where(*mapped.bindings['speed'].place)}: speed: it has no sign, and the run"
    if reversal.span:
        begin, end = reversal.span
        return (
            f"{start} '{reversal.run}' goes forwards but reverses from {begin:.1f} s to "
            f"{end:.1f} s. Give each direction a run with its own 'window', and under the "
            f"'channels' of one that reverses, write\n    {flipped('speed')}\nor, {_OVERRULE}"
        )
    is_open = not reversal.is_sure and "yaw_rate" in mapped.bindings
    other = f"or, if it goes forwards,\n    {flipped('yaw_rate')}\n" if is_open else ""
    return (
        f"{start} '{reversal.run}' seems to reverse: its other channels agree only with a negative "
        f"speed. Under 'channels' of that run, write\n    {flipped('speed')}\n{other}"
        f"or, {_OVERRULE}"
    )
