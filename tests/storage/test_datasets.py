import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from ruamel.yaml import YAML

from identify.campaign.load import load_campaign
from identify.errors import InputError
from identify.locations import shipped
from identify.procedures.simulate.cycles import read_cycle
from identify.storage.datasets import fetch_dataset, find_cycle


@pytest.fixture(autouse=True)
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("VEHID_CACHE_DIR", str(tmp_path / "cache"))


@pytest.fixture
def server(shared_data):
    handler = partial(SimpleHTTPRequestHandler, directory=shared_data)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as running:
        threading.Thread(target=running.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{running.server_port}"
        running.shutdown()


def manifest_at(url, folder):
    """The shipped manifest, pointed at another address."""
    shutil.copytree(shipped("data"), folder / "data")
    path = folder / "data" / "manifest.yaml"
    content = YAML().load(path)
    content["genesis"]["url"] = url
    YAML().dump(content, path)
    return path


def test_a_mirror_gives_a_campaign_that_loads(shared_data):
    campaign = load_campaign(fetch_dataset("genesis", mirror=shared_data))
    assert [run.use for run in campaign.runs] == ["calibration", "validation"]


def test_an_edited_campaign_is_neither_replaced_nor_used(shared_data):
    first = fetch_dataset("genesis", mirror=shared_data)
    published = first.read_bytes()
    first.write_text("the user's")
    assert fetch_dataset("genesis", mirror=shared_data).read_bytes() == published
    assert first.read_text() == "the user's"


def test_a_download_is_kept_for_the_next_time(server, shared_data, tmp_path):
    first = fetch_dataset("genesis", manifest=manifest_at(f"{server}/genesis/", tmp_path / "a"))
    log = "cpg_fast_lap.mat"
    assert (first.parent / log).read_bytes() == (shared_data / "genesis" / log).read_bytes()
    assert (
        fetch_dataset("genesis", manifest=manifest_at(f"{server}/gone/", tmp_path / "b")) == first
    )


def test_a_failed_download_names_the_mirror_setting(server, tmp_path):
    with pytest.raises(InputError, match="mirror=FOLDER"):
        fetch_dataset("genesis", manifest=manifest_at(f"{server}/gone/", tmp_path))


def test_a_changed_file_is_refused(tmp_path):
    (tmp_path / "cpg_slow_lap.mat").write_bytes(b"not the lap")
    with pytest.raises(InputError, match="not the published file"):
        fetch_dataset("genesis", mirror=tmp_path)


@pytest.mark.parametrize(
    ("name", "length"), [("udds", 11990), ("FTP-75", 17770), ("wltc", 23266), ("CLTC-P", 14480)]
)
def test_a_public_cycle_has_its_published_length(shared_data, name, length):
    assert read_cycle(find_cycle(name, mirror=shared_data)).length == pytest.approx(length, abs=1)


def test_a_misspelt_cycle_is_refused_and_a_cycle_is_no_campaign():
    with pytest.raises(InputError, match="Did you mean 'wltc'"):
        find_cycle("wltp")
    with pytest.raises(InputError, match="dataset=wltc is not known"):
        fetch_dataset("wltc")
