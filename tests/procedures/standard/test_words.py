import re

import pytest

from identify.locations import PACKAGE
from identify.procedures.standard.by_wire.programme import ByWireSettings, Case, cases
from identify.procedures.standard.catalogue import TESTS, measure
from identify.report.catalogue import Words
from identify.report.pages.standard_test import Measured, figures_of_test
from identify.words.phrase import read_section, translated
from tests.cars import clock, run_of
from tests.closed_form import CASES

SECTIONS = ("reasons", "metrics", "simulation")


def is_chinese(text):
    return bool(re.search("[\u4e00-\u9fff]", text))


def test_every_test_metric_and_by_wire_case_has_a_chinese_name():
    labels = [label for t in TESTS.values() for label in (t.title, *(m.label for m in t.metrics))]
    labels += map(str, cases(ByWireSettings()))
    assert [label for label in labels if not is_chinese(translated(label, "zh"))] == []


@pytest.mark.parametrize("section", SECTIONS)
def test_both_languages_have_the_same_keys_and_the_code_uses_no_other(section):
    code = "".join(path.read_text(encoding="utf-8") for path in PACKAGE.rglob("*.py"))
    used = set(re.findall(rf'phrase\(\s*"{section}\.([\w.]+)"', code))
    assert used
    assert used <= read_section(section, "en").keys() == read_section(section, "zh").keys()


def test_a_reason_and_a_case_keep_their_numbers_in_chinese():
    reason = measure("acceleration", run_of(clock(5), speed=5.0).log).reasons["overtaking_time"]
    assert reason == "the car does not reach 120 km/h"
    assert translated(reason, "zh") == "车速未达到 120 km/h"
    case = str(Case("launch", "torque", 0.5, 0.05))
    assert case == "launch 0.5 m/s², +5 %, by torque"
    assert translated(case, "zh") == "起步 0.5 m/s²、+5 %、转矩请求"


@pytest.mark.parametrize("case", {c.test: c for c in CASES.values()}.values(), ids=lambda c: c.test)
def test_charts_are_labelled_in_chinese(case):
    measured = Measured("run", measure(case.test, case.log(), None, case.settings), None)
    panels = [
        p for figure in figures_of_test(measured, Words("zh")).values() for p in figure.panels
    ]
    texts = [
        text
        for p in panels
        for text in (p.x_label, p.y_label, p.title, *(t.label for t in p.traces))
    ]
    assert panels
    assert [text for text in texts if text and not is_chinese(text)] == []
