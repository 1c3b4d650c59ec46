"""The keys of a run that say how its table is written."""

import numpy as np
import pandas as pd
import pytest

AY = [1.125, 2.25, 3.375]
ROWS = "0,1.125\n1,2.25\n2,3.375\n"


def read(bench, text, keys, channels="{}", encoding="utf-8"):
    (bench.folder / "a.csv").write_bytes(text.encode(encoding))
    run = bench.run(None, keys, channels)
    assert not run.findings
    return run.log["ay"].values.tolist()


def refusal(bench, text, keys="", channels="{}", encoding="utf-8"):
    (bench.folder / "a.csv").write_bytes(text.encode(encoding))
    return bench.refusal("run", None, keys, channels)


@pytest.mark.parametrize(
    ("keys", "expected"),
    [("decimal: comma", AY), ("decimal: ','", AY), ("Decimal: Point", [1125, 2250, 3375])],
)
def test_the_decimal_mark_settles_an_ambiguous_number(bench, keys, expected):
    text = "time;ay\n0;1,125\n1;2,250\n2;3,375\n"
    assert "'decimal: comma'" in refusal(bench, text)
    assert read(bench, text, keys) == expected


def test_a_stated_decimal_mark_does_not_misread_a_column_that_proves_the_other(bench):
    assert read(bench, "time;ay\n0,0;1.125\n0,5;2.25\n1,0;3.375\n", "decimal: comma") == AY


@pytest.mark.parametrize(("sign", "key"), [("~", "'~'"), ("\t", "tab"), (";", "Semicolon")])
def test_a_stated_separator(bench, sign, key):
    text = f"time,ay\n{ROWS}".replace(",", sign)
    assert read(bench, text, f"separator: {key}") == AY
    assert "'separator'" in refusal(bench, text, "separator: bar")


@pytest.mark.parametrize(("name", "encoding"), [("Ускорение", "cp1251"), ("横加速度", "shift_jis")])
def test_a_stated_encoding(bench, name, encoding):
    text, channels = f"time,{name}\n{ROWS}", f"{{time: {{unit: s}}, ay: '{name} [m/s2]'}}"
    assert "'encoding'" in refusal(bench, text, "", channels, encoding)
    assert read(bench, text, f"encoding: {encoding}", channels, encoding) == AY


def test_utf_8_is_read_with_a_byte_order_mark_too(bench):
    assert read(bench, f"time,ay\n{ROWS}", "encoding: UTF-8", encoding="utf-8-sig") == AY


@pytest.mark.parametrize(
    ("head", "row"),
    [
        ("time,ay\nElapsed,Lateral\n", 1),
        ("Gain,Offset\n" + "1,0\n" * 500 + "\ntime,ay\n", 503),
        ("time,ay\n" + "Remark,none\n" * 8, 1),
    ],
    ids=["a row of descriptions", "another table above", "far above the data"],
)
def test_a_stated_header_row(bench, head, row):
    assert read(bench, head + ROWS, f"header_row: {row}") == AY


@pytest.mark.parametrize(("head", "row"), [("time,ay\ns,g\n", 1), ("s,g\ntime,ay\n", 2)])
def test_the_units_beside_a_stated_header_row_are_read(bench, head, row):
    found = read(bench, head + ROWS, f"header_row: {row}")
    assert found == pytest.approx(9.80665 * np.array(AY))


def test_the_header_row_of_a_workbook(bench):
    table = pd.DataFrame({"time": ["Elapsed", 0, 1, 2], "ay": ["Lateral", *AY]})
    table.to_excel(bench.folder / "a.xlsx", index=False, startrow=2)
    assert bench.run(None, "header_row: 3", file="a.xlsx").log["ay"].values.tolist() == AY


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ("header_row: 1", "line 1: found no names for the 2 columns"),
        ("header_row: 90", "'header_row'"),
        ("header_row: 0", "line 3: header_row"),
        ("encoding: ansi-ish", "line 3: encoding: 'ansi-ish' is unknown"),
        ("encoding: hex", "'hex' is unknown"),
        ("separator: commas", "separator: write tab, semicolon"),
        ("decimal: ';'", "decimal: write point or comma"),
    ],
)
def test_a_wrong_key_is_named(bench, keys, message):
    assert message in refusal(bench, f"Test 12\ntime,ay\n{ROWS}", keys)


def test_the_keys_are_named_as_unused_for_a_binary_format(bench):
    pd.DataFrame({"time": [0, 1, 2], "ay": AY}).to_parquet(bench.folder / "a.parquet")
    run = bench.run(None, "encoding: gbk, header_row: 2", file="a.parquet")
    assert [finding.fault.split("'")[1] for finding in run.findings] == ["encoding", "header_row"]
