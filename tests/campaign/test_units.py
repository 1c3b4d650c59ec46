import contextlib
import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from identify.campaign import units
from identify.campaign.channels import CHANNELS
from identify.errors import InputError

DEGREE = math.pi / 180


@pytest.mark.parametrize(
    ("spellings", "target", "value"),
    [
        ("g|G", "m/s^2", 9.80665),
        ("m/s²|m/s2|m/s/s|m s^-2|ms-2|M/S**2|[m/sec^2]|米/秒²", "m/s^2", 1),
        ("Nm|NM|N-m|N.m|N·m|N m", "N*m", 1),
        ("lb-ft|lbf*ft", "N*m", 1.3558179),
        ("kph|KPH|kmh|Km/h|km/hr|公里/小时", "m/s", 1 / 3.6),
        ("mph", "m/s", 0.44704),
        ("deg/sec|°/s|º/s|Deg/S|dps|度/秒", "rad/s", DEGREE),
        ("rpm|U/min|1/min|r/min", "rad/s", math.tau / 60),
        ("°_(Degree|degrees|(deg)|Grad|Deg.", "rad", DEGREE),
        ("deg/g", "rad/(m/s^2)", DEGREE / 9.80665),
        ("g", "kg", 1e-3),
        ("kgm2|kg m²|kg*m^2", "kg*m^2", 1),
        ("N/deg", "N/rad", 1 / DEGREE),
        ("Ns/mm", "N*s/m", 1000),
        ("INCH|Inch", "m", 0.0254),
        ("GPS s|Seconds", "s", 1),
        ("Bar", "Pa", 1e5),
        ("%", "1", 0.01),
        ("-|1", "1", 1),
    ],
)
def test_spellings(spellings, target, value):
    for text in spellings.split("|"):
        assert units.convert(1.0, text, target) == pytest.approx(value), text


@pytest.mark.parametrize(
    ("text", "target"), [("%", "rad"), ("Hz", "rad/s"), ("deg", "1"), ("deg", "rad/s"), ("kg", "N")]
)
def test_angles_have_a_dimension(text, target):
    with pytest.raises(InputError, match="wrong dimension"):
        units.convert(1.0, text, target)


def test_quantities():
    assert units.quantity("65ms", "s") == pytest.approx(0.065)
    assert units.quantity("2,78 m", "m") == 2.78
    for mass in ("1 093.3 kg", "1,093.3 kg", "1.093,3 KG", "1'093.3"):
        assert units.quantity(mass, "kg") == 1093.3
    with pytest.raises(InputError, match="'tons' is unknown"):
        units.quantity("12 tons", "kg")
    assert units.quantity("20 °C", "K") == pytest.approx(293.15)
    with pytest.raises(InputError, match="ambiguous"):
        units.quantity("1,530 kg", "kg")
    with pytest.raises(InputError, match="unknown"):
        units.quantity("1 m**9**9**9", "m")


def test_display_factors_agree_with_pint():
    for channel in CHANNELS.values():
        shown = units.convert(channel.display_factor, channel.display_unit, channel.unit)
        assert shown == pytest.approx(1), channel.name


@settings(derandomize=True, deadline=None, max_examples=300, database=None)
@given(st.text("0129.,e-+*/^() msgNkh°²%_[]'", max_size=14))
def test_any_text_is_a_finite_quantity_or_refused(text):
    with contextlib.suppress(InputError):
        assert math.isfinite(units.quantity(f"1 {text}", "m/s"))


@pytest.mark.parametrize(
    ("unit", "target", "size"),
    [("ms", "s", 1e-3), ("ms", "m/s", 1), ("ms2", "m/s^2", 1), ("rads", "rad/s", 1)],
)
def test_the_dimension_decides_a_unit_written_without_its_slash(unit, target, size):
    assert units.convert(1.0, unit, target) == pytest.approx(size)


@pytest.mark.parametrize("name", units.COMMON_UNITS)
def test_a_common_unit_is_defined_as_pint_defines_it(name):
    factor, root = units._loaded_registry(only_common=True).get_root_units(name)
    theirs = units._loaded_registry(only_common=False)
    assert theirs.get_root_units(name)[1] == theirs.get_root_units(str(root))[1]
    assert theirs.Quantity(1, name).m_as(str(root)) == pytest.approx(factor, rel=1e-14)
