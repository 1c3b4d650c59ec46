"""Writes numbers and documents the same way on every system."""

import json
import sys
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import numpy as np
from ruamel.yaml import YAML

DIGITS = 8


def number(value: Any) -> str:
    # Adding zero turns -0 into 0.
    return f"{float(value) + 0.0:.{DIGITS}g}"


def write_lines(path: Path, lines: Iterable[str]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("\n".join(lines) + "\n", encoding="utf-8", newline="\n")


def write_json(path: Path, content: Mapping[str, Any]) -> None:
    write_lines(path, [json.dumps(_plain(content), indent=2, allow_nan=False)])


def write_yaml(path: Path, content: Mapping[str, Any]) -> None:
    yaml = YAML()
    # No line is folded: ROS 2 launch expands `$(...)` in the raw text, before it reads the YAML.
    yaml.width = sys.maxsize
    yaml.dump(_plain(content), path)


def _plain(content: Any) -> Any:
    """The content with lists in place of arrays, and numbers rounded to `DIGITS`."""
    if isinstance(content, Mapping):
        return {key: _plain(value) for key, value in content.items()}
    if isinstance(content, str | int):
        return content
    if isinstance(content, list | tuple) or np.ndim(content):
        return [_plain(item) for item in content]
    return float(number(content))
