"""A command's composed configuration, read into the types that the work takes."""

import math
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any, TypeVar

from identify.dotted import leaves
from identify.errors import InputError
from identify.locations import user_path

T = TypeVar("T")


@dataclass(frozen=True)
class Options:
    values: dict[str, Any]

    def __post_init__(self) -> None:
        for key, value in leaves(self.values):
            items = value if isinstance(value, list) else [value]
            if any(isinstance(item, float) and not math.isfinite(item) for item in items):
                raise InputError(f"{key}={value} cannot be used: it must be a finite number.")

    def get(self, key: str, kind: type[T]) -> T:
        return _validated(self.values[key], kind, prefix=(key,))

    def settings(self, kind: type[T]) -> T:
        """The dataclass `kind`, from the options that are named like its fields."""
        names = [field.name for field in fields(kind)]  # type: ignore[arg-type]
        return _validated({name: self.values[name] for name in names}, kind, prefix=())

    def path(self, key: str) -> Path | None:
        value = self.values[key]
        return user_path(str(value)) if value else None

    @property
    def paths(self) -> list[Path]:
        """The command line's positional arguments."""
        return [user_path(word) for word in self.get("paths", list[str])]

    def required(self, key: str) -> str:
        if not self.values[key]:
            raise InputError(f"{key}= is missing. See --help for an example.")
        return str(self.values[key])

    def required_path(self, key: str) -> Path:
        return user_path(self.required(key))


def _validated(value: Any, kind: type[T], prefix: tuple[str, ...]) -> T:
    import pydantic

    try:
        return pydantic.TypeAdapter(kind).validate_python(value)
    except pydantic.ValidationError as error:
        raise InputError.of_option(error.errors()[0], *prefix) from error
