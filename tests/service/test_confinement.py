"""The worker's own confinement, which does not rest on the checks at upload."""

import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import asammdf
import h5py
import numpy as np
import pytest
from asammdf.blocks.v4_blocks import AttachmentBlock

from identify.campaign.readers.formats import open_log
from identify.campaign.sources import confined_to, locate
from identify.errors import InputError
from identify.service.references import refuse_references
from tests.logs import BagContent, write_erg


@pytest.fixture
def upload(tmp_path):
    (tmp_path / "upload" / "logs").mkdir(parents=True)
    (tmp_path / "upload" / "logs" / "run.csv").touch()
    (tmp_path / "upload-secret.csv").touch()
    return tmp_path.resolve() / "upload"


def test_files_inside_are_found_from_the_upload(upload):
    inside = upload / "logs" / "run.csv"
    with confined_to(upload):
        for written in ("logs\\run.csv", "logs/../logs/run.csv", str(inside)):
            assert locate(written, Path()).resolve() == inside
        with pytest.raises(InputError, match=r"Did you mean 'run\.csv'"):
            locate("logs/run", upload)
    assert locate("../upload-secret.csv", upload).is_file()


@pytest.mark.parametrize(
    "written", ["../upload-secret.csv", "file.csv", "out/upload-secret.csv", "out/upload-s", "a\0"]
)
def test_no_link_and_no_thread_leads_outside(upload, written):
    (upload / "file.csv").symlink_to(upload.parent / "upload-secret.csv")
    (upload / "out").symlink_to(upload.parent, target_is_directory=True)
    with confined_to(upload), ThreadPoolExecutor(1) as pool:
        error = pool.submit(locate, written, upload).exception()
    assert isinstance(error, InputError)
    assert "is outside the campaign's folder" in str(error)


def test_an_alias_cannot_lead_outside(upload):
    inside, outside = upload / "logs" / "run.csv", upload.parent / "upload-secret.csv"
    with confined_to(upload, {upload / "../a.csv": inside, upload / "b.csv": outside}):
        assert locate("../a.csv", upload) == inside
        with pytest.raises(InputError, match="is outside the campaign's folder"):
            locate("b.csv", upload)


def write_matlab(path, outside):
    with h5py.File(path.with_suffix(".mat"), "w", userblock_size=512) as file:
        file["log/ay"] = h5py.ExternalLink(str(outside), "/ay") if outside else [1.0, 2.0]


def write_road(path, outside):
    path.with_suffix(".txt").write_text(f"$CT\n$\n$ROAD_CRG_FILE\n{outside}\n$\n" * bool(outside))


def write_mdf(path, outside):
    with asammdf.MDF() as mdf:
        attachment = (b"VERSION", Path("car.dbc"), b"")
        mdf.append([asammdf.Signal(np.ones(3), np.arange(3.0), name="ay", attachment=attachment)])
        mdf.attachments[0] = AttachmentBlock(data=b"", file_name="car.dbc", embedded=False)
        mdf.attachments[0].file_name = str(outside or "car.dbc")
        mdf.save(path.with_suffix(".mf4"), overwrite=True)


@pytest.mark.parametrize("write", [write_matlab, write_road, write_mdf])
def test_a_data_file_cannot_name_one_outside(upload, write):
    with confined_to(upload):
        write(upload / "data", None)
        refuse_references(upload)
        write(upload / "data", upload.parent / "upload-secret.csv")
        with pytest.raises(InputError, match="it takes data from another file"):
            refuse_references(upload)


def test_a_bags_metadata_cannot_name_a_file_outside(upload):
    secret = BagContent().speed().save(upload.parent / "secret") / "secret.db3"
    (upload / "bag").mkdir()
    for written in (str(secret), "../../secret/secret.db3", ".."):
        listing = {"rosbag2_bagfile_information": {"relative_file_paths": [written]}}
        (upload / "bag/metadata.yaml").write_text(json.dumps(listing))
        with confined_to(upload), pytest.raises(InputError, match=r"does not exist|is a folder"):
            open_log(locate("bag", upload))


def test_a_percent_sign_in_a_bags_path_is_no_escape(upload):
    BagContent().speed().save(upload.parent / "a")
    BagContent().imu().save(upload / "logs" / "a").parent.rename(upload / "%2e%2e")
    with confined_to(upload):
        assert open_log(locate("%2e%2e/a", upload)).columns[0].name.startswith("/imu")


@pytest.mark.parametrize("beside", ["a.erg.info", "car.dbc"])
def test_a_file_beside_a_log_cannot_lead_outside(upload, beside):
    write_erg(upload / "a.erg").with_suffix(".erg.info").unlink()
    (upload / "a.blf").write_bytes(b"LOGG" + bytes(200))
    (upload / beside).symlink_to(upload.parent / "upload-secret.csv")
    with confined_to(upload), pytest.raises(InputError, match="outside the campaign's folder"):
        open_log(upload / ("a.blf" if beside == "car.dbc" else "a.erg"))
