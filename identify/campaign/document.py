"""Reads YAML as lists, mappings and text with the line of every entry, and writes it."""

import io
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import pairwise
from pathlib import Path
from types import ModuleType
from typing import Any

import ruamel.yaml
import yaml
from ruamel.yaml import YAML, YAMLError, nodes
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.representer import RoundTripRepresenter
from ruamel.yaml.scalarstring import DoubleQuotedScalarString

from identify.campaign.limits import MAX_CAMPAIGN_BYTES, MAX_YAML_DEPTH, MAX_YAML_VALUES
from identify.campaign.readers.text import encoding_of
from identify.errors import InputError

Place = tuple[str | int, ...]
Node = Any
"""A node of PyYAML or of ruamel. Their attributes are the same."""

_NULL = "tag:yaml.org,2002:null"
_NEEDS_NO_ESCAPE = re.compile(r"[\w./^ -]+")
_QUOTED_OR_TAB = re.compile(r"""("[^"\n]*"|'[^'\n]*')|\t""")
_REMEDIES_FOR_TYPOS = {
    r"^[\s-]*\w{2,}:[^\s/\\]|[{,]\s*\w+:[^\s/\\]": "put a space after the colon",
    r"^[\s-]*\w+\s*=": "write 'key: value', with a colon",
    "[\uff1a\uff0c\u201c\u201d\u2018\u2019]": 'type colons, commas and quotes as plain : , and "',
}


@dataclass
class Document:
    """A YAML file. Scalars stay text, so a run named 007 or a column NO keeps its spelling."""

    path: Path
    content: Any = None
    lines: dict[Place, int] = field(default_factory=dict)
    frames: Mapping[str, Any] = field(default_factory=dict)
    """The DataFrames of a campaign made in Python, by the file name that each stands for."""

    def where(self, *place: str | int) -> str:
        """The file, and the line of the entry at `place` or of its nearest parent."""
        folded = _folded(place)
        while folded and folded not in self.lines:
            folded = folded[:-1]
        return f"{self.path}, line {self.lines[folded]}" if folded else str(self.path)

    def error_context(self, *place: str | int) -> AbstractContextManager[None]:
        """Put the file, the line and the key in front of any InputError."""
        key = next(key for key in reversed(place) if isinstance(key, str))
        return error_context(f"{self.where(*place)}: {key}")


@contextmanager
def error_context(place: object) -> Iterator[None]:
    """Put `place` in front of any InputError."""
    try:
        yield
    except InputError as error:
        error.args = (f"{place}: {error}",)
        raise


def read_document(path: Path) -> Document:
    if not path.is_file():
        raise InputError(f"{path}: there is no such file. Give the path of a campaign file.")
    if path.stat().st_size > MAX_CAMPAIGN_BYTES:
        raise InputError(
            f"{path}: a campaign file is limited to {MAX_CAMPAIGN_BYTES // 1024} KiB. "
            "If this is a log, draft a campaign for it with 'vehid init'."
        )
    document = Document(path)
    try:
        text = _with_plain_spaces(path.read_text(encoding_of(path)))
        root = _composed(text, path)
    except YAMLError as error:
        raise InputError(_syntax_message(error, path, text)) from error
    except (OSError, UnicodeError) as error:
        raise InputError(f"{path}: cannot be read ({error}). Save it as UTF-8 text.") from error
    document.content = None if root is None else _content(root, (), document)
    return document


def scalars(content: Any, place: Place = ()) -> Iterator[tuple[Place, str]]:
    """Every value in a document's content, with its place."""
    if isinstance(content, str):
        yield place, content
    elif isinstance(content, dict | list):
        for key, value in content.items() if isinstance(content, dict) else enumerate(content):
            yield from scalars(value, (*place, key))


@lru_cache(maxsize=4096)
def spelt(word: str) -> str:
    """A key or keyword as the manual spells it: "Steering Ratio" is steering_ratio."""
    return re.sub(r"(?<=\w)[ -](?=\w)", "_", word.strip().casefold()).replace("tire", "tyre")


def _with_plain_spaces(text: str) -> str:
    """The text with each tab as two spaces, and no-break or ideographic spaces as plain ones.

    If a tab was meant as another depth, its key is refused as unknown where it lands.
    """
    text = text.replace("\N{NO-BREAK SPACE}", " ")
    text = re.sub("(?m)^[ \u3000]+", lambda indent: " " * len(indent[0]), text)
    return _QUOTED_OR_TAB.sub(lambda found: found[1] or "  ", text.replace("-\t", "- "))


def _syntax_message(error: YAMLError, path: Path, text: str) -> str:
    mark = getattr(error, "problem_mark", None)
    lines = text.split("\n")
    # The parser may fail only on the line after a typo.
    for number in (mark.line + 1, mark.line) if mark else ():
        line = "".join(lines[number - 1 : number]).partition("#")[0]
        for typo, remedy in _REMEDIES_FOR_TYPOS.items():
            if re.search(typo, line):
                return f"{path}, line {number}: not valid YAML; {remedy}."
    problem = getattr(error, "problem", None) or str(error).splitlines()[0]
    return (
        f"{path}{f', line {mark.line + 1}' if mark else ''}: not valid YAML ({problem}). Line up "
        "the keys, close every bracket, and put 'single quotes' round text with [ ] , : or \\."
    )


def _composed(text: str, path: Path) -> Node:
    """The text's tree of nodes. LibYAML is ten times faster, but ruamel reads all of YAML 1.2."""
    with suppress(yaml.YAMLError):
        if yaml.__with_libyaml__:
            _check_size(yaml.parse(text, yaml.CSafeLoader), yaml.events, path)
            return yaml.compose(text, yaml.CSafeLoader)
    _check_size(YAML(typ="safe", pure=True).parse(text), ruamel.yaml.events, path)
    return YAML(typ="safe", pure=True).compose(text)


def _check_size(stream: Iterable[Any], events: ModuleType, path: Path) -> None:
    """Refuse deep nesting and alias bombs from the event stream, before anything is built."""
    count = 0
    sizes: dict[str, int] = {}
    opened: list[tuple[str, int]] = []
    for event in stream:
        if isinstance(event, events.CollectionStartEvent):
            opened.append((event.anchor, count))
            sizes[event.anchor] = MAX_YAML_VALUES  # An alias inside its own anchor never ends.
        elif isinstance(event, events.CollectionEndEvent):
            anchor, before = opened.pop()
            sizes[anchor] = count - before
        count += sizes.get(event.anchor, 1) if isinstance(event, events.AliasEvent) else 1
        if len(opened) > MAX_YAML_DEPTH or count > MAX_YAML_VALUES:
            raise InputError(
                f"{path}, line {event.start_mark.line + 1}: beyond the limit of {MAX_YAML_DEPTH} "
                f"levels of nesting and {MAX_YAML_VALUES} values, aliases expanded. Simplify it."
            )


def _folded(place: Place) -> Place:
    return tuple(spelt(key) if isinstance(key, str) else key for key in place)


def _content(node: Node, place: Place, document: Document) -> Any:
    if len(place) > MAX_YAML_DEPTH:
        raise InputError(
            f"{document.where(*place)}: aliases nest beyond the limit of {MAX_YAML_DEPTH} levels."
        )
    document.lines.setdefault(_folded(place), node.start_mark.line + 1)
    if node.id == "sequence":
        return [_content(item, (*place, i), document) for i, item in enumerate(_items(node))]
    if node.id == "mapping":
        return _mapping(node, place, document)
    return None if str(node.tag) == _NULL else node.value


def _mapping(node: Node, place: Place, document: Document) -> dict[str, Any]:
    merged: dict[str, Any] = {}
    own: dict[str, Any] = {}
    seen: set[str] = set()
    for key, value in _pairs(node):
        line = key.start_mark.line + 1
        if key.id != "scalar":
            raise InputError(f"{document.path}, line {line}: a key must be a word. Check brackets.")
        if spelt(key.value) in seen:
            raise InputError(
                f"{document.path}, line {line}: the key '{key.value}' is repeated. Keep one."
            )
        seen.add(spelt(key.value))
        document.lines[_folded((*place, key.value))] = line
        content = _content(value, (*place, key.value), document)
        parents = content if isinstance(content, list) else [content]
        if key.value == "<<" and all(isinstance(parent, dict) for parent in parents):
            merged = {k: v for parent in reversed(parents) for k, v in parent.items()}
        else:
            own[key.value] = content
    return merged | own


def _decimal_number(whole: Node, rest: Node) -> Node | None:
    """The two scalars as one number, if YAML split it at a decimal comma, as in 0,9."""
    if not all(part.id == "scalar" and not part.style for part in (whole, rest)):
        return None
    touch = rest.start_mark.index == whole.end_mark.index + 1
    if not (touch and re.fullmatch(r"[-+]?\d+", whole.value) and rest.value[:1].isdigit()):
        return None
    return nodes.ScalarNode(
        whole.tag, f"{whole.value},{rest.value}", whole.start_mark, rest.end_mark
    )


def _pairs(node: Node) -> list[tuple[Node, Node]]:
    pairs: list[tuple[Node, Node]] = []
    for key, value in node.value:
        if pairs and value.value == "" and (number := _decimal_number(pairs[-1][1], key)):
            pairs[-1] = pairs[-1][0], number
        else:
            pairs.append((key, value))
    return pairs


def _items(node: Node) -> list[Node]:
    """A list's items. A comma is a decimal mark only before digits with a unit, in a list that
    has a space after another comma. So [0,5 s, 2 s] and [2,40 s] are both two values."""
    is_spaced = any(b.start_mark.index > a.end_mark.index + 1 for a, b in pairwise(node.value))
    items: list[Node] = []
    for item in node.value:
        number = _decimal_number(items[-1], item) if items and is_spaced else None
        if number and re.fullmatch(r"\d+ ?[^\d.,].*", item.value):
            items[-1] = number
        else:
            items.append(item)
    return items


class _CampaignRepresenter(RoundTripRepresenter):
    """Writes None as `null`, which is clearer to read than an empty value."""


_CampaignRepresenter.add_representer(type(None), lambda r, _: r.represent_scalar(_NULL, "null"))


def inline(value: Any) -> Any:
    """`value`, marked so that `yaml_text` writes it on one line."""
    if isinstance(value, str):
        return value if _NEEDS_NO_ESCAPE.fullmatch(value) else DoubleQuotedScalarString(value)
    if isinstance(value, dict):
        marked: Any = CommentedMap({inline(key): inline(item) for key, item in value.items()})
    elif isinstance(value, list | tuple):
        marked = CommentedSeq(map(inline, value))
    else:
        return value
    marked.fa.set_flow_style()
    return marked


def yaml_text(content: Any) -> str:
    """`content` as YAML with its comments, which `read_document` reads back unchanged."""
    writer, stream = YAML(), io.StringIO()
    writer.Representer, writer.width = _CampaignRepresenter, MAX_CAMPAIGN_BYTES
    writer.indent(mapping=2, sequence=4, offset=2)
    writer.dump(content, stream)
    return stream.getvalue().replace("\N{NO-BREAK SPACE}", r"\_")  # The reader keeps its escape.
