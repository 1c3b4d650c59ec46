from string import Formatter

from identify.campaign.channels import CHANNELS
from identify.report.catalogue import Words
from identify.words.phrase import read_section, section_files


def phrases(language):
    sections = {name: read_section(name, language) for name in section_files(language)}
    return {f"{name}.{key}": text for name, own in sections.items() for key, text in own.items()}


def fields(phrase):
    return {name for _, name, _, _ in Formatter().parse(phrase) if name}


def test_a_translation_has_the_fields_of_its_original():
    english, chinese = phrases("en"), phrases("zh")
    shared = english.keys() & chinese.keys()
    assert len(shared) > 100
    assert [key for key in shared if fields(english[key]) != fields(chinese[key])] == []


def test_translated_channels_exist():
    named = {key.partition(".")[2] for key in phrases("zh") if key.startswith("channels.")}
    assert {"yaw_rate"} < named <= CHANNELS.keys()


def test_what_a_language_lacks_is_said_in_english():
    say = Words("zh")
    assert say.channel("yaw_rate") == "横摆角速度"
    assert say("diagnosis.brief_diverged") == "the simulation diverged."


def test_a_users_braces_are_not_fields():
    assert "{0.__class__}" in Words()("comparison.left_out", columns="{0.__class__}")
