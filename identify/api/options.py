"""Keyword arguments, read into a job's settings as the command line's options are."""

from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path
from typing import Any, TypeVar

import pydantic

from identify.dotted import leaves
from identify.errors import InputError, suggestion
from identify.presets import presets

T = TypeVar("T")
PRESET_GROUPS = ("optimizer", "uncertainty", "thresholds")
"""The groups whose `name` stands for a file of settings in `conf/`."""


def read_options(kind: type[T], options: Mapping[str, Any]) -> T:
    """The dataclass `kind`. A group of options is given as a dict, or by the name of a preset."""
    given = {key: _expanded(key, value) for key, value in _nested(options).items()}
    defaults = asdict(kind())  # type: ignore[call-overload]
    known = [*defaults, *(key for key, _ in leaves(defaults))]
    for key, _ in leaves(given):
        if key not in known:
            raise InputError(f"There is no option '{key}'. {suggestion(key, known)}")
    try:
        return pydantic.TypeAdapter(kind).validate_python(given)
    except pydantic.ValidationError as error:
        raise InputError.of_option(error.errors()[0]) from error


def _nested(options: Mapping[str, Any]) -> dict[str, Any]:
    """With `{"a.b": x}` as `{"a": {"b": x}}`, and each path as text."""
    nested: dict[str, Any] = {}
    for dotted, value in sorted(leaves(options), key=lambda leaf: leaf[0]):
        *groups, key = dotted.split(".")
        place = nested
        for group in groups:
            if not isinstance(place.setdefault(group, {}), dict):
                place[group] = {"name": place[group]}
            place = place[group]
        place[key] = str(value) if isinstance(value, Path) else value
    return nested


def _expanded(key: str, value: Any) -> Any:
    if key not in PRESET_GROUPS:
        return value
    group = dict(value) if isinstance(value, Mapping) else {"name": value}
    if "name" not in group:
        return group
    known, name = presets(key), str(group["name"])
    if name not in known:
        raise InputError(f"There is no {key} '{name}'. {suggestion(name, known)}")
    return known[name] | group
