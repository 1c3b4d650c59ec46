# ruff: noqa: RUF001
import ast
import re

import pytest

from identify.locations import PACKAGE
from identify.model.catalogue import CHOICES, MODELS, build_vehicle
from identify.procedures.standard.catalogue import TESTS
from identify.report.catalogue import ENGLISH, Words, wordings

CHINESE = Words("zh").text
LABELS = {label for t in TESTS.values() for label in (t.title, *(m.label for m in t.metrics))}


@pytest.mark.parametrize(
    ("english", "chinese"),
    [
        ("the car does not reach 100 km/h", "车速未达到 100 km/h"),
        ("From the campaign Speed (synthetic data)", "来自试验方案 Speed（合成数据）"),
        ("From the log {0.__class__}", "来自记录 {0.__class__}"),
        ("Sweeps found: 9 slip-angle, 2 mixed.", "找到的扫描：9 次侧偏角扫描、2 次联合扫描。"),
        ("a and b (both a bounce and a roll test)", "a和b（平行轮跳试验和侧倾试验）"),
        ("Curvature of fx with load squared", "fx的曲率因子随载荷平方的变化"),
    ],
)
def test_a_text_is_translated_round_its_numbers_and_names(english, chinese):
    assert CHINESE(english) == chinese
    assert ENGLISH.text(english) == english


def test_a_text_is_translated_whole_or_not_at_all():
    unknown = "Fitted: some new group, 1 of 2 terms."
    assert CHINESE(unknown) == unknown


def test_every_test_and_metric_has_a_chinese_name():
    assert [label for label in LABELS if CHINESE(label) == label] == []


def test_no_translation_has_outlived_its_english():
    """One that fails here was reworded in the code. Reword it under report/words/zh/texts too."""
    trees = (ast.parse(path.read_bytes()) for path in PACKAGE.rglob("*.py"))
    constants = (n.value for tree in trees for n in ast.walk(tree) if isinstance(n, ast.Constant))
    known = "\n".join(map(str, (*constants, *LABELS, *meanings()))).casefold()
    words = {key: re.split(r"\{\w+\}|[.,:;]", key.casefold()) for key in wordings("zh")}
    assert [key for key in words if not all(part.strip() in known for part in words[key])] == []


def meanings():
    vehicles = [build_vehicle(model, {}) for model in MODELS]
    vehicles += [build_vehicle("full", {"tyre_model": word}) for word in CHOICES["tyre_model"]]
    return {parameter.meaning for vehicle in vehicles for parameter in vehicle.parameters()}
