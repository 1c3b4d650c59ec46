"""Composes a command's configuration with Hydra, and runs it once or as a sweep."""

import argparse
import os
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, cast
from unittest.mock import patch

import hydra
from hydra.errors import HydraException, MissingConfigException, OverrideParseException
from omegaconf import DictConfig, OmegaConf
from omegaconf.errors import OmegaConfBaseException

from identify.commands.common.options import Options
from identify.commands.common.overrides import literal, prepare
from identify.commands.sweep.job import run_command
from identify.commands.sweep.run import Task, run_sweep
from identify.dotted import leaves
from identify.errors import InputError, suggestion
from identify.locations import dated_folder, shipped, user_path

EXTRA_LAUNCHERS = ("hydra/launcher/joblib", "hydra/launcher/submitit_slurm")
ON_SUBMITIT = re.compile(r"hydra/launcher=(slurm|submitit_)")
"""Matches the launchers that keep logs. Those go in the sweep's folder, even if it fails."""


def launch(command: str, options: Sequence[str]) -> None:
    own = cast(DictConfig, OmegaConf.load(shipped("conf") / f"{command}.yaml"))
    flags, overrides = prepare(options, takes_paths="paths" in own)
    for key, _, value in (override.partition("=") for override in overrides):
        if isinstance(own.get(key), DictConfig) and not value.startswith("{"):
            first = next(iter(own[key]), "NAME")
            raise InputError(f"{key} is a group of options. Name one, as in {key}.{first}=VALUE.")
    if "--multirun" in flags:
        if {"--cfg", "-c"} & set(flags):
            raise InputError("--cfg prints the options of one job. Leave out -m.")
        given = [option.removeprefix("out=") for option in options if option.startswith("out=")]
        folder = user_path(given[-1]) if given else dated_folder()
        if any(ON_SUBMITIT.match(override) for override in overrides):
            logs = literal(str(folder.absolute() / ".submitit" / "%j"))
            overrides.insert(0, f"hydra.launcher.submitit_folder={logs}")

        def sweep(task: Task, scratch: Path) -> None:
            _compose(
                command, [*flags, *overrides, f"hydra.sweep.dir={literal(str(scratch))}"], task
            )

        run_sweep(command, folder, sweep)
        return
    # Run outside Hydra, which would add a message of its own to any error.
    composed: list[dict[str, Any]] = []
    _compose(command, [*flags, *overrides], composed.append)
    for values in composed:
        run_command(command, Options(values))


def _compose(command: str, arguments: list[str], task: Task) -> None:
    @hydra.main(str(shipped("conf")), command, version_base="1.3")
    def with_config(config: DictConfig) -> None:
        task(cast(dict[str, Any], OmegaConf.to_container(config, resolve=True)))

    # Hydra 1.3 gives argparse a help text that is no string, which Python 3.14 refuses.
    unchecked = patch.object(argparse.ArgumentParser, "_check_help", create=True)
    try:
        if any(argument.startswith("-") or "hydra" in argument for argument in arguments):
            with _command_line(arguments), unchecked:
                with_config()
        else:
            # Hydra's own entry point would compose twice, to learn whether this is a sweep.
            with hydra.initialize_config_dir(str(shipped("conf")), version_base="1.3"):
                with_config(hydra.compose(command, arguments))
    except (HydraException, OmegaConfBaseException) as error:
        raise InputError(_explain(command, arguments, error)) from error


@contextmanager
def _command_line(arguments: list[str]) -> Iterator[None]:
    """Sets `sys.argv` for Hydra to read, and tells Hydra to raise its errors."""
    os.environ["HYDRA_FULL_ERROR"] = "1"
    original, sys.argv = sys.argv, ["vehid", *arguments]
    try:
        yield
    finally:
        sys.argv = original


def _explain(command: str, arguments: list[str], error: Exception) -> str:
    first_line = str(error).strip().splitlines()[0]
    if isinstance(error, MissingConfigException) and error.missing_cfg_file in EXTRA_LAUNCHERS:
        return (
            "That launcher is not installed. Install vehid with its extra 'cluster': "
            'pip install ".[cluster]" in its folder.'
        )
    if isinstance(error, MissingConfigException) and error.options:
        group, _, name = str(error.missing_cfg_file).rpartition("/")
        return f"{group}={name} is not known. {suggestion(name, error.options)}"
    if isinstance(error, OverrideParseException):
        return f"The option '{error.override}' cannot be read. Write it as key=value."
    if unknown := re.match(r"Could not override '(.+?)'", first_line):
        return _unknown(unknown[1], command, arguments)
    if first_line.startswith("Ambiguous value"):
        option = first_line.partition("'")[2].removesuffix("'")
        return f"{option} has several values. Add -m to sweep over them, or write a list as [A,B]."
    return f"The options cannot be used: {first_line}"


def _unknown(key: str, command: str, arguments: list[str]) -> str:
    """The message for an unknown option. A test's settings exist only once it is chosen."""
    tests = [argument.partition(",")[0] for argument in arguments if argument.startswith("test=")]
    takes_test = {"test": None} in OmegaConf.load(shipped("conf") / f"{command}.yaml").defaults
    with hydra.initialize_config_dir(str(shipped("conf")), version_base="1.3"):
        config = hydra.compose(command, tests[-1:] * takes_test)
    values = cast(dict[str, Any], OmegaConf.to_container(config))
    if takes_test:
        values.setdefault("test", None)
    keys = [name for name, _ in leaves(values) if not name.endswith(".name")]
    group, _, rest = key.partition(".")
    if group == "test" and takes_test and not tests:
        return f"'{key}' is a setting of a test. Add test=NAME."
    if rest and isinstance(values.get(group), dict):
        own = [name.partition(".")[2] for name in keys if name.startswith(f"{group}.")]
        owner = tests[-1] if group == "test" else group
        return f"'{rest}' is not a setting of {owner}. {suggestion(rest, own or ['name'])}"
    nested = [name for name in keys if name.endswith(f".{key}")]
    hint = f"Did you mean '{nested[0]}'?" if nested else suggestion(key, values)
    return f"'{key}' is not an option of {command}. {hint}"
