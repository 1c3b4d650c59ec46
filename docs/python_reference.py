"""Writes python-reference.md from the docstrings of the names in `vehid`."""

import ast
import inspect
import re
import textwrap
from collections.abc import Callable, Iterator
from itertools import pairwise
from pathlib import Path
from typing import Any

import vehid

PAGE = Path(__file__).with_name("python-reference.md")
INTRODUCTION = """\
# Python reference

`python docs/python_reference.py` writes this page from the docstrings. [Python](python.md) shows
the names in use. Bad data or a wrong value raises `InputError`.
"""
WITHOUT_MEMBERS = ("Campaign", "InputError", "Parameter")
"""Their methods are for vehid's own use."""


def reference() -> str:
    return "\n".join([INTRODUCTION, *(part for name in vehid._MODULES for part in _entry(name))])


def documented() -> Iterator[Callable[..., Any]]:
    """Every function and method on the page."""
    for name in vehid.__all__:
        public = getattr(vehid, name)
        found = _members(public).values() if inspect.isclass(public) else [public]
        yield from filter(inspect.isfunction, found)


def _entry(name: str) -> Iterator[str]:
    public = getattr(vehid, name)
    yield f"## vehid.{name}\n"
    if inspect.isfunction(public):
        yield f"`{_signature(public)}`\n"
    yield _markdown(public)
    if name == "Parameter":
        yield "".join(f"- `{field}`: {text}\n" for field, text in _fields(public))
    for key, member in _members(public).items() if inspect.isclass(public) else ():
        yield f"### {name}.{key}\n"
        if inspect.isfunction(member):
            yield f"`{_signature(member)}`\n"
        yield _markdown(member)


def _members(kind: type) -> dict[str, Any]:
    if kind.__name__ in WITHOUT_MEMBERS:
        return {}
    shown = (property, type(_members))
    return {
        key: member
        for key, member in vars(kind).items()
        if key[0] != "_" and isinstance(member, shown) and member.__doc__
    }


def _fields(kind: type) -> Iterator[tuple[str, str]]:
    """A dataclass's fields, each with the docstring that follows it."""
    body = ast.parse(inspect.getsource(kind)).body[0].body
    for node, after in pairwise(body):
        if isinstance(node, ast.AnnAssign) and isinstance(after, ast.Expr):
            yield node.target.id, " ".join(after.value.value.split())


def _signature(function: Callable[..., Any]) -> str:
    """As the source has it, without the types."""
    (node,) = ast.parse(textwrap.dedent(inspect.getsource(function))).body
    for argument in (n for n in ast.walk(node.args) if isinstance(n, ast.arg)):
        argument.annotation = None
    return f"{node.name}({re.sub(r'^self(, )?', '', ast.unparse(node.args))})"


def _markdown(public: Any) -> str:
    """A docstring's sections of arguments or attributes become lists."""
    text = re.sub(r"\n {8}", " ", inspect.getdoc(public))
    text = re.sub(r"(?m)^(Args|Attributes):\n", "", text)
    text = re.sub(r"(?m)^Returns:\n {4}(\w)", lambda found: f"Returns {found[1].lower()}", text)
    text = re.sub(r"(?m)^ {4}(\**\w+):", r"- `\1`:", text)
    return re.sub(r"(?m)^ {4}", "", text) + "\n"


if __name__ == "__main__":
    PAGE.write_text(reference(), encoding="utf-8")
