"""The named groups of settings in `conf/`, such as `optimizer=bayes`, read without Hydra."""

from typing import Any

from ruamel.yaml import YAML

from identify.locations import shipped


def presets(group: str) -> dict[str, dict[str, Any]]:
    """Each preset's settings by its name, with those of the presets that it builds on."""
    files = (shipped("conf") / group).glob("*.yaml")
    written = {path.stem: YAML(typ="safe").load(path) for path in files}

    def settings(name: str) -> dict[str, Any]:
        bases = (settings(base) for base in written[name].get("defaults", ()) if base != "_self_")
        merged = {key: value for part in (*bases, written[name]) for key, value in part.items()}
        return {key: value for key, value in merged.items() if key != "defaults"}

    return {name: settings(name) for name in written}
