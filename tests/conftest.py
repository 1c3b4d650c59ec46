import os
import shutil
from pathlib import Path

import pytest

os.environ["MLFLOW_DISABLE_TELEMETRY"] = "true"
# The workers and the commands that they start then trace each built-in model once between them.
os.environ["VEHID_KEEP_TRACES"] = "true"
# Each core has a worker already, and BLAS's spare threads would spin on the other's.
os.environ["OPENBLAS_NUM_THREADS"] = "1"

SHARED_DATA = Path(__file__).parents[2] / "shared" / "data"


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """CI has the data, a browser and the compilers, so a skip there means a broken set-up."""
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"Skipped in CI: {report.longrepr[-1]}"
    return report


@pytest.fixture(scope="session")
def shared_data():
    """The folder of public test data. It is not part of the repository."""
    folder = Path(os.environ.get("VEHID_TEST_DATA", SHARED_DATA))
    if not folder.is_dir():
        pytest.skip(f"public test data not found at {folder}; set VEHID_TEST_DATA")
    return folder


@pytest.fixture(scope="session")
def empty_store(tmp_path_factory):
    """Made once, because that takes seconds."""
    from identify.tracking.settings import TrackingSettings
    from identify.tracking.store import Store

    return Store(TrackingSettings(str(tmp_path_factory.mktemp("empty")))).folder


@pytest.fixture(scope="module")
def store(empty_store, tmp_path_factory):
    """The folder of a file's own MLflow store. Which files share a process varies with the load."""
    folder = tmp_path_factory.mktemp("mlruns")
    shutil.copy(empty_store / "mlflow.db", folder)
    return folder
