"""The line of a campaign file that maps a channel, and the one that mends a fault in it."""

import json
import math
import re
from collections.abc import Sequence
from dataclasses import replace

from identify.campaign import units
from identify.campaign.channels import CHANNELS
from identify.campaign.checks.fault import Fault
from identify.campaign.ingest.mapping import Binding

_COMMON_UNITS = (
    "deg",
    "rad",
    "deg/s",
    "rad/s",
    "km/h",
    "m/s",
    "mph",
    "knots",
    "g",
    "m/s^2",
    "%",
    "1",
)
_NEEDS_NO_QUOTES = re.compile(r"(?!null$)[A-Za-z_][\w./^-]*", re.IGNORECASE | re.ASCII)


def quoted(text: str) -> str:
    """`text` as one YAML scalar, whatever it holds. A JSON string is one."""
    if _NEEDS_NO_QUOTES.fullmatch(text):
        return text
    inside = (
        c if c.isprintable() else f"\\U{ord(c):08x}" for c in json.dumps(text, ensure_ascii=False)
    )
    return "".join(inside)


def mended(binding: Binding, faults: Sequence[Fault]) -> Binding:
    """`binding` with these faults of its channel undone: by its unit where that will do."""
    for fault in faults:
        spec, si = binding.spec, CHANNELS[binding.channel].unit
        if fault.really:
            binding = replace(binding, channel=fault.really)
            continue
        wanted = units.convert(fault.factor, binding.unit, si)
        fitting = (u for u in _COMMON_UNITS if units.measures(u, si))
        unit = next((u for u in fitting if math.isclose(units.convert(1.0, u, si), wanted)), None)
        change = {"unit": unit} if unit else {"scale": spec.scale * fault.factor}
        binding = replace(binding, unit=unit or binding.unit, spec=spec.model_copy(update=change))
    return binding


def channel_line(binding: Binding) -> str:
    spec = binding.spec
    columns = ", ".join(map(quoted, spec.column))
    entries = {
        "column": f"[{columns}]" if len(spec.column) > 1 else columns,
        "file": spec.file and quoted(spec.file),
        "unit": spec.unit and quoted(spec.unit),
        "scale": not math.isclose(spec.scale, 1) and f"{spec.scale:.6g}",
        "offset": spec.offset and quoted(spec.offset),
        "delay": f"{spec.delay:g} s" if isinstance(spec.delay, float) else spec.delay,
        "position": spec.position and f"[{', '.join(f'{x:g} m' for x in spec.position)}]",
        "radius": spec.radius and f"{spec.radius:g} m",
        "frame": spec.frame != "body" and spec.frame,
        "check": not spec.check and "false",
        "clean": not spec.clean and "false",
    }
    written = ", ".join(f"{key}: {value}" for key, value in entries.items() if value)
    return f"{binding.channel}: {{{written}}}"
