"""The text of a `.tir` file, which can be edited without losing a section, table or comment."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

_SECTION = re.compile(r"\s*\[\s*(\w+)\s*\]")
_ENTRY = re.compile(r"""\s*(\w+)\s*=[ \t]*('[^']*'|"[^"]*"|[^$!%#\r\n]*[^$!%#\s]|)""")
_SIGNS = str.maketrans(
    {"\u2212": "-", "\u2013": "-", "\u3002": ".", "\u3010": "[", "\u3011": "]", "\u200b": ""}
    | dict.fromkeys("\u2018\u2019\u201c\u201d", "'")
)
_NO_ENTRY = re.compile(r"\s*($|[$!%#{(']|[-+.\d\s,;eE]+($|[$!%#])|\[\s*\w+\s*\])")
"""A blank, a comment, a section, or a table's heading or row."""


class TirEntry(NamedTuple):
    section: str
    key: str
    value: str
    """The value without its quotes."""
    line: int
    """The line number, counted from 1."""


class TirDocument:
    """A `.tir` file's lines. Sections and keys are given in upper case."""

    def __init__(self, text: str = "") -> None:
        self._lines = list(map(_as_ascii, re.findall(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+", text)))
        self._line_end = "\r\n" if "\r\n" in text else "\n"

    def text(self) -> str:
        return "".join(self._lines)

    def sections(self) -> list[str]:
        return [match[1].upper() for line in self._lines if (match := _SECTION.match(line))]

    def entries(self) -> list[TirEntry]:
        return [
            TirEntry(section, match[1].upper(), match[2].strip("'\" "), index + 1)
            for index, section, line in self._by_section()
            if (match := _ENTRY.match(line))
        ]

    def strays(self) -> Iterator[tuple[int, str]]:
        """The number and text of each line that is no entry, section, table or comment."""
        for index, line in enumerate(self._lines):
            if not (_ENTRY.match(line) or _NO_ENTRY.match(line)):
                yield index + 1, re.split(r"[$!%#]", line)[0].strip()

    def replace(self, entry: TirEntry, value: float | str) -> None:
        line = self._lines[entry.line - 1]
        match = _ENTRY.match(line)
        assert match is not None
        written = _written(value).ljust(len(match[2]))
        self._lines[entry.line - 1] = line[: match.start(2)] + written + line[match.end(2) :]

    def add(self, section: str, key: str, value: float | str, comment: str = "") -> None:
        """Add a line after the section's last entry, and the section itself if it is new."""
        if self._lines and not self._lines[-1].endswith(("\n", "\r")):
            self._lines[-1] += self._line_end
        if section not in self.sections():
            self._lines += [f"${'-' * 70}{self._line_end}", f"[{section}]{self._line_end}"]
        last = max(
            index
            for index, name, line in self._by_section()
            if name == section and (_SECTION.match(line) or _ENTRY.match(line))
        )
        line = f"{key:<24} = {_written(value):<24}{f' ${comment}' if comment else ''}"
        self._lines.insert(last + 1, line.rstrip() + self._line_end)

    def _by_section(self) -> Iterator[tuple[int, str, str]]:
        section = ""
        for index, line in enumerate(self._lines):
            if match := _SECTION.match(line):
                section = match[1].upper()
            yield index, section, line


def _as_ascii(line: str) -> str:
    """The line with full-width and typographic signs as ASCII. Its comment is not changed."""
    code, comment = re.match(r"([^$!%#]*)(.*)", line, re.DOTALL).groups()  # type: ignore[union-attr]
    signs = unicodedata.normalize("NFKC", code).translate(_SIGNS)
    is_entry = _ENTRY.match(signs) or _SECTION.match(signs) or not signs.strip(" $!\r\n")
    return signs + comment if is_entry or signs.lstrip()[:1] in "$!" else line


def _written(value: float | str) -> str:
    return f"'{value}'" if isinstance(value, str) else f"{value:.15g}"
