import errno
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from identify.errors import InputError
from identify.locations import dated_folder
from identify.storage.results.folder import result_folder
from identify.storage.results.ownership import record_file
from identify.storage.results.unrecorded import KEYS, PAGE_MARK

OLD = ("predictions/old.csv", "parts/tyre_front.tir", "parameters.yaml")
NEW = ("predictions/new.csv", "parameters.yaml")


def put(folder, name, text="the user's"):
    (folder / name).parent.mkdir(parents=True, exist_ok=True)
    (folder / name).write_text(text)


def write_result(out, names, command="fit", inputs=()):
    with result_folder(out, command, names, inputs) as folder:
        for name in ("report.html", *names):
            put(folder, name, str(names))
        put(folder, "summary.json", "{}")


def files_in(folder):
    files = (path for path in folder.rglob("[!.]*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def assert_stops_at_once(out, message, command="fit", inputs=()):
    before = files_in(out)
    with pytest.raises(InputError, match=message), result_folder(out, command, NEW, inputs):
        pytest.fail("The work began.")
    assert files_in(out) == before


def test_a_new_result_replaces_all_of_the_old_one_and_nothing_else(tmp_path):
    write_result(tmp_path, OLD)
    put(tmp_path, "predictions/mine.csv")
    write_result(tmp_path, NEW)
    own = {"report.html", *NEW}
    assert files_in(tmp_path).keys() == {*own, "summary.json", "predictions/mine.csv"}
    assert json.loads((tmp_path / "summary.json").read_bytes())["sha256"].keys() == own
    assert not (tmp_path / "parts").exists()


@pytest.mark.parametrize("name", ["report.html", "summary.json", "predictions", *NEW])
def test_a_users_file_in_the_way(tmp_path, name):
    put(tmp_path, name)
    assert_stops_at_once(tmp_path, name)


@pytest.mark.parametrize("name", ["report.html", "summary.json", *OLD])
def test_an_edited_file_of_the_earlier_result(tmp_path, name):
    write_result(tmp_path, OLD)
    put(tmp_path, name)
    assert_stops_at_once(tmp_path, f"{name} was changed")


def test_another_commands_result(tmp_path):
    write_result(tmp_path, OLD)
    assert_stops_at_once(tmp_path, "result of 'vehid fit'", "validate")


def test_an_input_among_the_earlier_result(tmp_path):
    write_result(tmp_path, OLD)
    assert_stops_at_once(
        tmp_path, "is an input", inputs=[tmp_path / "parts/../parts/tyre_front.tir"]
    )


def test_a_link_to_another_results_files(tmp_path):
    for name in "ab":
        write_result(tmp_path / name, OLD)
    (tmp_path / "a/parts").rename(tmp_path / "moved")
    (tmp_path / "a/parts").symlink_to(tmp_path / "b/parts")
    assert_stops_at_once(tmp_path / "a", "was changed")


def test_a_record_reaches_nothing_outside_its_folder(tmp_path):
    write_result(tmp_path / "a", OLD)
    record = (tmp_path / "a" / record_file("result")).read_text()
    put(tmp_path / "b", record_file("result"), record.replace('"parts/', '"../a/parts/'))
    write_result(tmp_path / "b", NEW)
    assert (tmp_path / "a/parts/tyre_front.tir").exists()


def test_a_file_that_appears_during_the_work_is_kept(tmp_path):
    with pytest.raises(InputError, match="no part of"), result_folder(tmp_path, "fit") as folder:
        put(folder, "report.html", "vehid's")
        put(tmp_path, "report.html")
    assert files_in(tmp_path) == {"report.html": b"the user's"}


def test_a_file_is_no_folder(tmp_path):
    (tmp_path / "taken").touch()
    with pytest.raises(InputError, match="cannot be written"):
        write_result(tmp_path / "taken", NEW)


def test_a_second_command_neither_shares_nor_clears_the_first_ones_work(tmp_path):
    with result_folder(tmp_path, "fit") as folder:
        put(folder, "report.html")
        with pytest.raises(InputError, match="Another vehid command"):
            write_result(tmp_path, NEW)
        with result_folder(tmp_path, "export", record="car_json") as beside:
            put(beside, "car.json")
    assert files_in(tmp_path).keys() == {"report.html", "car.json"}


@pytest.mark.parametrize("step", range(11))
def test_a_failure_at_any_rename_leaves_the_old_result_whole(tmp_path, monkeypatch, step):
    write_result(tmp_path, OLD)
    before, rename, steps = files_in(tmp_path), Path.replace, iter(range(100))

    def failing(source, target):
        if next(steps) == step:
            raise OSError(errno.ENOSPC, "No space left on device")
        return rename(source, target)

    monkeypatch.setattr(Path, "replace", failing)
    with pytest.raises(InputError, match="cannot be written: No space"):
        write_result(tmp_path, NEW)
    assert files_in(tmp_path) == before
    write_result(tmp_path, NEW)


KILLED = """
import os, sys
from pathlib import Path
from tests.storage.test_result_folder import NEW, write_result
rename, steps = Path.replace, iter(range(100))
for step, out in enumerate(sys.argv[1:]):
    if not os.fork():
        Path.replace = lambda *two: os.kill(os.getpid(), 9) if next(steps) == step else rename(*two)
        write_result(Path(out), NEW)
        os._exit(0)
    assert os.wait()[1] == 9
"""


def test_the_next_command_clears_up_after_a_kill_at_any_moment(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    dated, *folders = dated_folder(), *(Path(str(step)) for step in range(10))
    for out in folders:
        write_result(out, OLD)
        put(out, ".unfinished-thoughts/notes.txt")
    environment = os.environ | {"PYTHONPATH": str(Path(__file__).parents[2])}
    subprocess.run([sys.executable, "-c", KILLED, dated, *folders], env=environment, check=True)
    assert len(list(tmp_path.rglob(".unfinished-vehid-*"))) == 1 + len(folders)

    for out in folders:
        write_result(out, NEW)
        kept = {"summary.json", "report.html", *NEW, ".unfinished-thoughts/notes.txt"}
        assert files_in(out).keys() == kept
    write_result(dated_folder(), NEW)
    assert not list(tmp_path.rglob(".unfinished-vehid-*"))
    assert not dated.exists()


@pytest.fixture
def released(tmp_path):
    """A fit as vehid 0.1.0 left it some time ago: without a record, and beside a killed one's."""
    summary = dict.fromkeys(KEYS["fit"], "stated") | {"runs": {"old": {}}}
    files = {"predictions/old.csv": "", "report.html": PAGE_MARK.decode()}
    for second, (name, text) in enumerate((files | {"summary.json": json.dumps(summary)}).items()):
        put(tmp_path, name, text)
        os.utime(tmp_path / name, (1e9 + second,) * 2)
    (tmp_path / ".unfinished-k3_9x2ab").mkdir()
    return tmp_path


def test_a_released_result_is_replaced_by_the_same_command_only(released):
    assert_stops_at_once(released, "result of 'vehid fit'", "inspect")
    write_result(released, NEW)
    assert files_in(released).keys() == {"summary.json", "report.html", *NEW}
    assert not list(released.glob(".unfinished-*"))


@pytest.mark.parametrize("name", ["predictions/old.csv", "report.html", "summary.json"])
def test_an_edited_released_result(released, name):
    with (released / name).open("a") as file:
        file.write(" ")
    assert_stops_at_once(released, "was changed")
