"""Each guard, against a service that the test started. Every address named is that service's,
and every file is in the test's own folder."""

import http.client
import io
import re
import stat
import struct
import subprocess
import zipfile
from urllib.parse import urlsplit

import h5py
import pytest

from tests.services import COMMAND, environment, serving, zipped

TOKEN = "a-token-for-this-test"
MB = 2**20
LIMITS = ("limits.upload_mb=4", "limits.unpacked_mb=6", "limits.files=10", "limits.expansion=50")


@pytest.fixture(scope="module")
def service(tmp_path_factory, store, campaign):
    folder = tmp_path_factory.mktemp("service")
    (folder / "secret.csv").write_bytes(campaign["chirp.csv"])
    options = f"tracking.uri={store}", "names=[vehid.test]", *LIMITS
    with serving(folder, *options, VEHID_TOKEN=TOKEN) as service:
        yield service


@pytest.fixture
def refusal(service):
    """Uploads what must be refused, and returns the message. Nothing of it may stay."""

    def upload(files, status=422, **options):
        before = service.jobs()
        response = service.upload(files, **options)
        assert response.status_code == status, response.text
        assert service.jobs() == before
        assert not list((service.jobs_folder / ".scratch").iterdir())
        assert str(service.jobs_folder) not in response.text
        return response.json()["detail"]

    return upload


def edited(campaign, old, new):
    assert old.encode() in campaign["campaign.yaml"]
    return campaign | {
        "campaign.yaml": campaign["campaign.yaml"].replace(old.encode(), new.encode())
    }


def start(service, *options, **variables):
    """On the port that is taken, so that it cannot listen even if its guard should fail."""
    command = [*COMMAND, f"port={urlsplit(service.url).port}", *options]
    return subprocess.run(
        command, cwd=service.folder, env=environment(**variables), capture_output=True, text=True
    )


@pytest.mark.parametrize(
    ("option", "variables", "message"),
    [
        ("host=0.0.0.0", {}, "needs a token"),
        ("names=[vehid.test]", {}, "needs a token"),
        ("host=0.0.0.0", {"VEHID_TOKEN": ""}, "16 or more"),
        ("host=127.0.0.1", {}, "Give another port="),
        ("studies=postgresql://me:hunter2@127.0.0.1:1/studies", {}, "password"),
        ("port=0", {}, "Another service is using"),
    ],
)
def test_it_refuses_to_start(service, option, variables, message):
    ended = start(service, option, **variables)
    assert (ended.returncode, ended.stderr.count("\n")) == (2, 1)
    assert message in ended.stderr
    assert "hunter2" not in ended.stderr


@pytest.mark.parametrize(
    ("host", "status"),
    [
        *((host, 200) for host in ("localhost:1", "LOCALHOST", "[::1]:1", "vehid.test")),
        *((host, 400) for host in ("other.test", "localhost.other.test", "other.test@localhost")),
    ],
)
def test_host(service, host, status):
    for path in ("/", "/api/jobs"):
        assert service.request("GET", path, headers={"Host": host}).status_code == status


@pytest.mark.parametrize("origin", ["http://other.test", "null", "http://127.0.0.1:1", ""])
def test_another_origin(refusal, campaign, origin):
    assert "other sites" in refusal(campaign, 403, headers={"Origin": origin})


@pytest.mark.parametrize(
    "given", [None, "Bearer", f"Bearer {TOKEN}x", f"Basic {TOKEN}", "Bearer é"]
)
def test_every_route_needs_the_token(service, given):
    paths = service.request("GET", "/openapi.json").json()["paths"]
    routes = [(method, path) for path, methods in paths.items() for method in methods]
    assert len(routes) >= 8
    for method, path in [*routes, ("post", "/api/sign-in")]:
        response = service.request(method, path, headers={"Authorization": given})
        assert response.status_code == 401, path


PLACES = {
    "run": ("file: chirp.csv", "file: {}"),
    "list": ("file: chirp.csv", "file: [chirp.csv, {{path: {}, start: 1 s}}]"),
    "dbc": ("file: chirp.csv", "file: chirp.csv, dbc: {}"),
    "channel": ("runs:", "channels: {{ay: {{file: {}}}}}\nruns:"),
    "part": ("mass: 1500 kg", "mass: 1500 kg, tyre: {}"),
    "target": (
        "runs:",
        "targets: [{{test: ride, settings: {{crg: {}}}, metrics: {{a: 1}}}}]\nruns:",
    ),
}


@pytest.mark.parametrize("place", PLACES)
def test_a_path_outside_the_upload(service, refusal, campaign, place):
    secret, up = service.folder / "secret.csv", "../" * 5
    for path in (
        *(f"{up}secret.csv", f"{up}secrets.csv".replace("/", "\\"), f"logs/../{up}secret.csv"),
        *(secret, secret.with_name("secrets.csv"), "C:\\logs\\a.csv", "C:a.csv"),
        "\\\\127.0.0.1\\logs\\a.csv",
    ):
        old, new = PLACES[place]
        message = refusal(edited(campaign, old, new.format(f"'{path}'")))
        assert re.search("not in the upload|is outside the campaign's folder", message)
        assert "Did you mean" not in message


def test_a_draft_reads_no_file_outside_the_upload(service, campaign):
    files = edited(campaign, "file: chirp.csv", f"file: '{service.folder / 'secret.csv'}'")
    job = service.follow(service.submit({"campaign.yaml": files["campaign.yaml"]}, kind="auto"))
    assert (job["kind"], "not in the upload" in job["message"]) == ("draft", True)
    assert service.file(job, "preview.json").json()["traces"] == {}


def test_a_campaign_that_is_not_data_is_not_kept_as_a_draft(refusal, campaign):
    files = edited(campaign, "runs:", "Plugins: [mine]\nruns:")
    assert "plug-in" in refusal(files, kind="draft")


def test_the_limits_count_an_earlier_upload_too(service, refusal, campaign):
    earlier = service.submit(campaign, kind="draft")
    service.request("POST", f"/api/jobs/{earlier['id']}/cancel")
    more = {f"{number}.csv": b"1" for number in range(7)}
    assert "limit of 10 files" in refusal(more, 413, upload=earlier["id"])


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (
            "file: chirp.csv",
            "file: 'ADDRESS/chirp.csv'",
            "line 5: an uploaded campaign cannot hold a URL",
        ),
        ("file: chirp.csv", "file: 'file:/chirp.csv'", "a URL"),
        ("name: small", "name: '${oc.env:VEHID_TOKEN}'", "an interpolation"),
        ("name: small", 'name: "\\x24{name}"', "an interpolation"),
        ("mass: 1500 kg", "mass: {_target_: builtins.float}", "the key '_target_'"),
        ("runs:", "Plugins: [mine]\nruns:", "plug-in"),
        ("runs:", "hydra: {searchpath: [.]}\nruns:", "the key 'hydra'"),
        ("mass: 1500 kg", "tyre_model: mine.Tyre", "'mine.Tyre' is unknown"),
        ("1500 kg", "!!python/object/apply:builtins.float [1500]", "it takes one value"),
        ("file: chirp.csv", "file: chirp.csv, dbc: campaign.yaml", "must be a .dbc"),
        ("name: chirp", "name: ../chirp", "cannot name the run's result files"),
        ("name: small", 'name: "a\\nb"', "must be one line"),
        ("name: small", f"name: {'x' * 201}", "at most 200"),
        ("1500 kg", '"\\ud800"', "no character"),
        ("name: small", "format: 2", "upgrade"),
    ],
)
def test_a_campaign_is_only_data(service, refusal, campaign, old, new, message):
    assert message in refusal(edited(campaign, old, new.replace("ADDRESS", service.url)))


@pytest.mark.parametrize(
    "option",
    [
        {"model": "linear,full"},
        {"model": "${oc.env:HOME}"},
        {"thresholds": "../fit"},
        {"out": "elsewhere"},
        {"tracking.uri": "elsewhere"},
    ],
)
def test_only_listed_options(refusal, campaign, option):
    assert refusal(campaign, **option).startswith(f"{next(iter(option))}: ")


@pytest.mark.parametrize(
    "name", ["../a.csv", "..\\a.csv", "ROOT/a.csv", "C:a.csv", "NUL", "a/" * 20 + "a"]
)
def test_a_file_name_stays_inside(service, refusal, campaign, name):
    files = campaign | {name.replace("ROOT", str(service.folder)): b"1"}
    assert "cannot name an uploaded file" in refusal(files)
    assert "cannot name an uploaded file" in refusal({"car.zip": zipped(files)})
    assert not list(service.folder.rglob("a.csv"))


def test_an_archive_holds_no_link(service, refusal, campaign):
    link = zipfile.ZipInfo("linked.csv")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    archive = zipped(campaign | {link: str(service.folder / "secret.csv")})
    assert "'linked.csv' is a link" in refusal({"car.zip": archive})


def test_archives_that_cannot_be_used(refusal, campaign):
    assert "no whole zip" in refusal({"car.zip": zipped(campaign)[:-100]})
    assert "Deflate" in refusal({"car.zip": zipped(campaign, zipfile.ZIP_BZIP2)})
    assert "twice" in refusal({"car.zip": zipped(campaign), "chirp.csv": b"1"})
    assert "no campaign.yaml" in refusal({"chirp.csv": b"1"})
    assert "a/campaign.yaml or b/" in refusal({"a/campaign.yaml": b"1", "b/campaign.yaml": b"1"})


def test_limits_on_files_and_expansion(refusal, campaign):
    many = {f"{number}.csv": b"1" for number in range(11)}
    assert "limit of 10 files" in refusal(many, 413)
    assert "limit of 10 files" in refusal({"car.zip": zipped(many)}, 413)
    long_listing = zipped({f"{number}.csv": b"" for number in range(40_000)}, zipfile.ZIP_STORED)
    assert "lists too many files" in refusal({"car.zip": long_listing}, 413)
    assert "50 times its size" in refusal({"car.zip": zipped({"a.csv": bytes(5 * MB)})}, 413)
    large = zipped({"a.csv": campaign["chirp.csv"] * (7 * MB // len(campaign["chirp.csv"]))})
    assert "limit of 6 MB" in refusal({"car.zip": large}, 413)


def test_an_archive_that_understates_its_size(refusal):
    archive = zipped({"campaign.yaml": bytes(50 * MB)})
    lying = archive.replace(struct.pack("<I", 50 * MB), struct.pack("<I", 100))
    assert "damaged in its archive" in refusal({"car.zip": lying})


@pytest.mark.parametrize(
    ("kind", "size", "is_stated", "message"),
    [
        ("multipart/form-data; boundary=b", 4 * MB + 1, True, b"limit of 4 MB"),
        ("multipart/form-data; boundary=b", 4 * MB + 1, False, b"limit of 4 MB"),
        ("application/x-www-form-urlencoded", MB, True, b"Only an upload"),
    ],
)
def test_a_large_body_is_refused_before_its_end(service, kind, size, is_stated, message):
    connection = http.client.HTTPConnection(urlsplit(service.url).netloc, timeout=60)
    length = {"Content-Length": str(size)} if is_stated else {"Transfer-Encoding": "chunked"}
    headers = {"Authorization": f"Bearer {TOKEN}", "Content-Type": kind} | length
    connection.request("POST", "/api/jobs", headers=headers)
    if not is_stated:
        head = b'--b\r\nContent-Disposition: form-data; name="files"; filename="a.csv"\r\n\r\n'
        connection.send(b"%x\r\n" % (2 * size) + head.ljust(size, b"1"))
    response = connection.getresponse()
    assert (response.status, message in response.read()) == (413, True)
    connection.close()


def test_a_log_cannot_take_its_data_from_another_file(service, campaign):
    outside = [(str(service.folder / "secret.csv"), 0, 80)]
    buffer = io.BytesIO()
    with h5py.File(buffer, "w", userblock_size=512) as file:
        file.create_dataset("ay", (10,), "f8", external=outside)
    log = buffer.getvalue()
    job = service.follow(service.submit(edited(campaign, "chirp.csv", "a.mat") | {"a.mat": log}))
    assert job["state"] == "failed"
    assert job["message"].startswith("a.mat: it takes data from another file")
