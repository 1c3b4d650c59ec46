# Needs only Python 3.11+ and make. uv lives in .uv, and builds .venv from uv.lock.
PYTHON ?= python3
UV := .uv/bin/uv
BIN := .venv/bin

.PHONY: demo test lint setup

# The demo needs no test tool and no extra, except a C compiler where the system has none.
COMPILER := $(if $(shell command -v cc || command -v gcc || command -v clang),,--extra native)

demo: | $(UV)
	$(UV) sync --locked --inexact --no-dev $(COMPILER) --python $(PYTHON)
	$(BIN)/vehid fit

test: setup
	$(BIN)/pytest --numprocesses 2 --dist loadfile --no-loadscope-reorder

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

setup: .venv/.synced

.venv/.synced: pyproject.toml uv.lock | $(UV)
	$(UV) sync --locked --all-extras --python $(PYTHON)
	touch $@

$(UV):
	$(PYTHON) -m venv .uv
	.uv/bin/pip install --quiet uv
