import pytest

from identify.engine.native import build, engine
from identify.engine.native.jaxpr import tracing
from identify.engine.native.lanes.machine import load_interpreter
from identify.engine.native.sensitivities.sweep import load_sweep


@pytest.fixture
def cache(tmp_path, monkeypatch):
    """An empty cache of builds, on disk and in this process."""
    monkeypatch.setenv("VEHID_CACHE_DIR", str(tmp_path / "cache"))
    forget()
    yield tmp_path / "cache" / "native"
    forget()


def forget():
    loaded = (engine._kernel, engine._batch_kernel, engine._slopes, load_interpreter, load_sweep)
    for remembered in (build.find_compiler, tracing.trace, *loaded):
        remembered.cache_clear()
