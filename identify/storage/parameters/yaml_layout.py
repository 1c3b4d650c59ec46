"""A parameter file's layout: one value on each line, in a form that any YAML reader takes.

The text is written directly, since a YAML library takes over a second for a full vehicle.
"""

import json
import math
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

_WORD = re.compile(r"(?!(?i:null|true|false|yes|no|on|off)$)[A-Za-z_][\w.]*", re.ASCII)
"""Text that needs no quotes."""
_NEEDS_ESCAPE = re.compile(r"[\x7f-\xa0\u2028\u2029\ud800-\udfff\ufeff\ufffe\uffff]")
"""Characters that JSON leaves as they are, and that YAML would refuse or change."""


class Block(NamedTuple):
    content: Mapping[str, Any]
    comments: Mapping[str, str]


def write_yaml(content: Mapping[str, Any], header: str, path: Path) -> None:
    lines = [*(f"# {line}" for line in header.splitlines()), *_lines(block(content), "")]
    path.write_text("\n".join([*lines, ""]), encoding="utf-8", newline="\n")


def block(content: Mapping[str, Any]) -> Block:
    """A mapping with each key on a line of its own."""
    return Block(content, {})


def commented(content: Mapping[str, Any], comments: Mapping[str, str]) -> Block:
    return Block(content, {key: " ".join(text.split()) or key for key, text in comments.items()})


def _lines(mapping: Block, indent: str) -> Iterator[str]:
    for key, value in mapping.content.items():
        comment = f" # {mapping.comments[key]}" if key in mapping.comments else ""
        if isinstance(value, Block):
            yield f"{indent}{_word(key)}:{comment}"
            yield from _lines(value, indent + "  ")
        else:
            is_bare = not indent and isinstance(value, str)
            yield f"{indent}{_word(key)}: {_word(value) if is_bare else _flow(value)}{comment}"


def _word(text: str) -> str:
    return text if _WORD.fullmatch(text) else _flow(text)


def _flow(content: Any) -> str:
    """A value on one line. Text is quoted, so that a run named NO or 007 stays text."""
    if isinstance(content, Mapping):
        return "{" + ", ".join(f"{_flow(key)}: {_flow(x)}" for key, x in content.items()) + "}"
    if isinstance(content, list | tuple):
        return f"[{', '.join(map(_flow, content))}]"
    if isinstance(content, float):
        text = repr(float(content))
        if not math.isfinite(content):
            return _flow(text)
        # YAML 1.1 reads 1e-06 as text, and 1.0e-06 as a number.
        return text if "." in text else text.replace("e", ".0e")
    text = json.dumps(content, ensure_ascii=False)
    return _NEEDS_ESCAPE.sub(lambda found: f"\\u{ord(found[0]):04X}", text)
