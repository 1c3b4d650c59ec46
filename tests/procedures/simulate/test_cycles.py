import numpy as np
import pytest

from identify.errors import InputError
from identify.procedures.simulate.cycles import nedc, read_cycle


def test_the_nedc_is_the_published_trace(shared_data):
    published = (shared_data / "drive-cycles" / "jrc" / "V_nedc.txt").read_text().split()
    assert 3.6 * nedc().at(np.arange(1, 1181)) == pytest.approx(
        np.array(published, float), abs=1e-3
    )
    assert (nedc().duration, round(nedc().length)) == (1180, 11013)


@pytest.mark.parametrize(
    "text",
    [
        "time,speed\n0,0\n10,10\n20,10\n",
        "Time [s];Speed [km/h]\n5;0\n15;36,0\n25;36,0\n",
    ],
)
def test_a_user_s_cycle_is_read_in_its_units(tmp_path, text):
    (tmp_path / "own.csv").write_text(text)
    cycle = read_cycle(tmp_path / "own.csv")
    assert (cycle.duration, cycle.length) == pytest.approx((20, 150))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("time,speed\n0,0\n30,120\n60,0\n", r"speed \[km/h\]"),
        ("time,speed\n0,0\n1,9\n2,18\n3,27\n", r"speed \[km/h\]"),
        ("time,speed\n0,0\n5,-3\n10,5\n", "negative at 5 s"),
        ("time,speed\n0,0\n5,\n10,5\n", "no speed at 5 s"),
        ("time,speed\n0,0\n9000,5\n", "from 1 s to 3600 s"),
        ("time,speed,grade\n0,0,0\n10,5,4\n", r"grade \[deg\]"),
        ("time,ax\n0,0\n10,5\n", "needs the columns"),
    ],
)
def test_a_cycle_that_cannot_be_driven_is_refused(tmp_path, text, message):
    (tmp_path / "own.csv").write_text(text)
    with pytest.raises(InputError, match=message):
        read_cycle(tmp_path / "own.csv")
