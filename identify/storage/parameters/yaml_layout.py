"""A parameter file's layout: one value on each line, in a form that any YAML reader takes."""

import math
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML, CommentedMap, CommentedSeq
from ruamel.yaml.representer import RoundTripRepresenter
from ruamel.yaml.scalarstring import DoubleQuotedScalarString


class _PortableRepresenter(RoundTripRepresenter):
    pass


def _float(representer: _PortableRepresenter, number: float) -> Any:
    """With a decimal point, since YAML 1.1 reads 1e-06 as text."""
    text = repr(number) if "." in repr(number) else repr(number).replace("e", ".0e")
    return representer.represent_scalar("tag:yaml.org,2002:float", text)


_PortableRepresenter.add_representer(float, _float)
_PortableRepresenter.add_representer(
    type(None),
    lambda representer, _: representer.represent_scalar("tag:yaml.org,2002:null", "null"),
)


def write_yaml(content: Mapping[str, Any], header: str, path: Path) -> None:
    yaml, document = YAML(), CommentedMap(content)
    yaml.Representer, yaml.width = _PortableRepresenter, sys.maxsize
    document.yaml_set_start_comment(header)
    yaml.dump(document, path)


def block(content: Mapping[str, Any]) -> CommentedMap:
    """A mapping with each key on a line of its own."""
    return CommentedMap({key: inline(value) for key, value in content.items()})


def commented(content: Mapping[str, Any], comments: Mapping[str, str]) -> CommentedMap:
    mapping = CommentedMap(content)
    for key, comment in comments.items():
        mapping.yaml_add_eol_comment(" ".join(comment.split()) or key, key, column=0)
    return mapping


def inline(content: Any) -> Any:
    """A value on one line. Text is quoted, so that a run named NO or 007 stays text."""
    if isinstance(content, Mapping | list | tuple):
        flow = (
            CommentedMap({inline(key): inline(value) for key, value in content.items()})
            if isinstance(content, Mapping)
            else CommentedSeq(map(inline, content))
        )
        flow.fa.set_flow_style()
        return flow
    if isinstance(content, float):
        return float(content) if math.isfinite(content) else str(content)
    return DoubleQuotedScalarString(content) if isinstance(content, str) else content
