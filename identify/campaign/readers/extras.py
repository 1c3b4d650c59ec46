"""The libraries of the optional extra `logs`."""

import importlib
from pathlib import Path
from typing import Any

from identify.errors import InputError


def require(module: str, path: Path) -> Any:
    try:
        return importlib.import_module(module)
    except ImportError as error:
        raise InputError(
            f"{path}: this format needs {module}, which is not installed. "
            "Install vehid with its extra 'logs': pip install \".[logs]\" in its folder."
        ) from error
