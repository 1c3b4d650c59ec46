# ruff: noqa: RUF001
import json
import pickle
from dataclasses import asdict, dataclass

import pytest

from identify.words.phrase import as_data, from_data, joined, phrase, translated

REASON = phrase("scoring.stuck", seconds=2.04)
NESTED = phrase("evidence.run", run="sweep", reason=REASON)
IN_CHINESE = "未评定：sweep，因为读数卡死 2.0 s。"


def test_a_phrase_is_its_english_text_and_a_nested_one_is_translated_with_it():
    assert NESTED == "Not judged: sweep, as the reading is stuck for 2.0 s."
    assert translated(NESTED, "en") == NESTED
    assert translated(NESTED, "zh") == IN_CHINESE


@pytest.mark.parametrize(
    ("items", "by", "english", "chinese"),
    [
        ("", "and", "", ""),
        ("a", "and", "a", "a"),
        ("ab", "and", "a and b", "a和b"),
        ("abcd", "or", "a, b, c or d", "a、b、c或d"),
        ("abcde", "comma", "a, b, c, d, e", "a、b、c、d、e"),
        ("abc", "semicolon", "a; b; c", "a；b；c"),
        (["A.", "B."], "sentences", "A. B.", "A.B."),
    ],
)
def test_a_list_takes_the_separators_of_its_language(items, by, english, chinese):
    assert joined(items, by) == english
    assert translated(joined(items, by), "zh") == chinese


def test_the_phrases_in_a_list_are_translated_and_the_names_are_not():
    assert translated(joined([phrase("scoring.speed"), "speed"], "and"), "zh") == "车速和speed"


def test_a_long_list_stays_within_the_recursion_limit():
    names = [f"run_{i}" for i in range(3000)]
    assert translated(joined(names), "zh") == "、".join(names)


@pytest.mark.parametrize("name", ["{reason}", "{0.__class__}", "{", "it has no usable sample"])
def test_a_users_text_stays_as_it_is(name):
    note = phrase("evidence.run", run=name, reason=REASON)
    assert note.startswith(f"Not judged: {name}, as")
    assert translated(note, "zh") == IN_CHINESE.replace("sweep", name)
    assert translated(name, "zh") == name


def test_a_language_that_lacks_a_phrase_gives_the_english():
    assert translated(NESTED, "fr") == NESTED


def test_an_unknown_key_is_an_error():
    with pytest.raises(KeyError, match="no_such_key"):
        phrase("scoring.no_such_key")


@dataclass
class Finding:
    reason: str


@pytest.mark.parametrize(
    "carry",
    [
        lambda note: str(ValueError(note)),
        lambda note: asdict(Finding(note))["reason"],
        lambda note: from_data(json.loads(json.dumps(as_data(note)))),
        lambda note: pickle.loads(pickle.dumps(note)),
    ],
    ids=["an exception", "asdict", "as_data", "another process"],
)
def test_a_phrase_keeps_its_key_through(carry):
    assert translated(carry(NESTED), "zh") == IN_CHINESE
    assert carry("a {user's} text") == "a {user's} text"
