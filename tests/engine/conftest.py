import pytest

from identify.engine.native import build, engine
from identify.engine.native.jaxpr import tracing


@pytest.fixture
def cache(tmp_path, monkeypatch):
    """An empty cache of builds, on disk and in this process."""
    monkeypatch.setenv("VEHID_CACHE_DIR", str(tmp_path / "cache"))
    forget()
    yield tmp_path / "cache" / "native"
    forget()


def forget():
    for remembered in (build.find_compiler, engine._load, tracing.trace):
        remembered.cache_clear()
