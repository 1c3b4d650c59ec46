"""The catalogue's files against the keys that the code uses."""

import ast
import re
from collections import Counter
from string import Formatter

import pytest

from identify.locations import PACKAGE
from identify.words.phrase import lookup, read_section, section_files


def fields(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


def literal_keys(argument):
    if isinstance(argument, ast.IfExp):
        return literal_keys(argument.body) + literal_keys(argument.orelse)
    return [argument.value] if isinstance(argument, ast.Constant) else []


@pytest.fixture(scope="module")
def calls():
    """Each literal key that is passed to `phrase`, with the fields that its call names."""
    nodes = (n for path in PACKAGE.rglob("*.py") for n in ast.walk(ast.parse(path.read_bytes())))
    return [
        (key, {keyword.arg for keyword in node.keywords})
        for node in nodes
        if isinstance(node, ast.Call) and getattr(node.func, "id", None) == "phrase"
        for key in literal_keys(node.args[0])
    ]


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_key_in_the_code_is_in_the_catalogue(calls, language):
    assert ("scoring.stuck", {"seconds"}) in calls
    assert [key for key, _ in calls if not lookup(key, language)] == []


def test_every_call_gives_the_fields_of_its_text(calls):
    explicit = [(key, given) for key, given in calls if None not in given]
    assert [key for key, given in explicit if fields(lookup(key, "en") or "") - given] == []


def test_a_translation_has_the_fields_of_its_original():
    pairs = {
        f"{section}.{key}": (english, chinese)
        for section in section_files("en")
        for key, english in read_section(section, "en").items()
        if (chinese := read_section(section, "zh").get(key))
    }
    assert len(pairs) > 100
    assert [key for key, (en, zh) in pairs.items() if fields(en) != fields(zh)] == []


@pytest.mark.parametrize("language", ["en", "zh"])
def test_no_section_hides_another_of_the_same_name(language):
    names = Counter(path.stem for path in (PACKAGE / "words" / language).rglob("*.yaml"))
    assert names.keys() == section_files(language).keys()
    assert [name for name, count in names.items() if count > 1] == []


def test_every_key_in_a_page_is_in_the_catalogue():
    files = (path for path in (PACKAGE / "report").rglob("*") if path.suffix in (".html", ".py"))
    text = "\n".join(path.read_text(encoding="utf-8") for path in files)
    keys = re.findall(r'\bsay\(\s*"(\w+\.\w+)"\s*[,)]', text)
    for section, listed in re.findall(r'number_headings\("(\w+)", \[(.*?)\]', text):
        keys += [f"{section}.{key}" for key in re.findall(r"\w+", listed)]
    assert "identifiability.correlation" in keys
    assert [key for key in keys if not lookup(key, "en")] == []
    assert set(re.findall(r'\bsay\(\s*f?"(\w+)\.', text)) <= section_files("en").keys()
