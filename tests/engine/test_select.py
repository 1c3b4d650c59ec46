import os
import subprocess
import sys
from pathlib import Path

import jax
import pytest

from identify.engine.native import build
from identify.engine.select import select_engine
from identify.errors import InputError


def test_native_is_the_default_where_there_is_a_compiler():
    assert [select_engine(name).name for name in ("auto", "native", "xla")] == [
        *("native", "native", "xla")
    ]


def test_without_a_working_compiler_auto_is_xla_and_native_is_refused(cache, monkeypatch, caplog):
    monkeypatch.setattr(build, "_candidates", lambda: [(sys.executable, "-c", "exit(1)")])
    assert select_engine("auto").name == "xla"
    assert "pip install ziglang" in caplog.text
    with pytest.raises(InputError, match=r"pip install ziglang.*engine=xla"):
        select_engine("native")


def test_without_a_gpu_that_engine_is_refused_with_the_remedy(monkeypatch):
    devices = jax.devices
    monkeypatch.setattr(jax, "devices", lambda kind: devices(kind.replace("gpu", "absent")))
    with pytest.raises(InputError, match=r"finds no GPU.*jax\[cuda"):
        select_engine("gpu")


def test_a_misspelt_engine_gets_a_suggestion():
    with pytest.raises(InputError, match="Did you mean 'native'"):
        select_engine("nativ")


def test_xla_keeps_what_it_compiles_in_the_cache_folder(cache):
    script = """
from identify.engine.select import select_engine
from tests.engine.toys import LAG, lag_drive
select_engine("xla").run(LAG, [lag_drive()], ("gain",))
"""
    environment = {k: v for k, v in os.environ.items() if k != "JAX_COMPILATION_CACHE_DIR"}
    root = Path(__file__).parents[2]
    subprocess.run([sys.executable, "-c", script], cwd=root, env=environment, check=True)
    assert any((cache.parent / "xla").iterdir())
