"""The paths that a campaign writes, against the files that came with it."""

import json

import pytest

from identify.campaign.document import read_document
from identify.campaign.sources import locate
from identify.errors import InputError
from identify.service.file_matches import match_files
from identify.service.screening import screen, screened


def uploaded(folder, written, files, at="campaign.yaml", **more):
    runs = [{"name": f"r{i}", "file": x, "use": "calibration"} for i, x in enumerate(written)]
    for name in (at, *files):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).touch()
    (folder / at).write_text(json.dumps({"runs": runs} | more, indent=1))
    return read_document(folder / at)


@pytest.mark.parametrize(
    ("at", "written", "file", "others"),
    [
        ("campaign.yaml", "../logs/a.csv", "a.csv", []),
        ("campaign.yaml", "../../logs/a.csv", "day/logs/a.csv", ["day/old/a.csv"]),
        ("car/campaign.yaml", "../logs/a.csv", "logs/a.csv", ["car/a.csv"]),
        ("car/campaign.yaml", "/home/logs/a.csv", "car/a.csv", []),
        ("campaign.yaml", "C:\\Logs\\A.CSV", "logs/a.csv", []),
        ("campaign.yaml", "logs/a.csv", "a.csv", []),
    ],
)
def test_a_path_leads_to_its_uploaded_file(tmp_path, at, written, file, others):
    document = uploaded(tmp_path, [written], [file, *others], at)
    with screened(document, tmp_path):
        assert locate(written, document.path.parent) == tmp_path / file


@pytest.mark.parametrize(
    ("written", "files", "missing"),
    [
        (["../1/a.csv", "../2/a.csv"], ["a.csv"], ["../1/a.csv", "../2/a.csv"]),
        (["../1/a.csv", "../2/a.csv"], ["1/a.csv"], ["../2/a.csv"]),
        (["a.csv", "../2/a.csv"], ["a.csv"], ["../2/a.csv"]),
        (["../a.csv"], ["1/a.csv", "2/a.csv"], ["../a.csv"]),
    ],
)
def test_no_file_is_taken_for_another_of_its_name(tmp_path, written, files, missing):
    assert list(match_files(uploaded(tmp_path, written, files), tmp_path).missing) == missing


def test_a_bag_is_found_by_its_folder(tmp_path):
    document = uploaded(tmp_path, ["../logs/lap"], ["lap/metadata.yaml", "lap/lap.db3"])
    assert match_files(document, tmp_path).found == {"../logs/lap": "lap"}


def test_all_missing_files_are_named_and_no_other_is_offered(tmp_path):
    written = ["step_60.csv", "step_80.csv", "../step_90.csv"]
    document = uploaded(tmp_path, written, ["step_60.csv"], vehicle={"tyre": "parts/road.tir"})
    with pytest.raises(InputError) as refusal:
        screen(document, tmp_path)
    named = [line.rpartition(": ")[2] for line in str(refusal.value).splitlines()[1:]]
    assert named == ["step_80.csv", "../step_90.csv", "parts/road.tir"]
    assert "step_60" not in str(refusal.value)
