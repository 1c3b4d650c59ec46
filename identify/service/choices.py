"""What a client may choose. There are no other options, and no free text."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, Literal, get_args

from fastapi import UploadFile
from pydantic import BaseModel, Field

from identify.locations import shipped
from identify.report.settings import Language
from identify.service.settings import GROUPS, Groups
from identify.workflow.exporting import FORMATS


def _one_of(words: Iterable[str]) -> Any:
    return Literal[tuple(words)]


def _file_of(group: str) -> Any:
    return _one_of(sorted(file.stem for file in (shipped("conf") / group).glob("*.yaml")))


if TYPE_CHECKING:
    Format = str
    Model = str
    Optimizer = str
    Uncertainty = str
    Thresholds = str
else:
    Format = _one_of(FORMATS)
    Model, Optimizer, Uncertainty, Thresholds = map(_file_of, GROUPS)


class FitRequest(BaseModel, extra="forbid"):
    files: list[UploadFile] = Field(
        description="campaign.yaml and the files that it names, or a zip archive of its folder."
    )
    model: Model = "auto"
    optimizer: Optimizer = "auto"
    uncertainty: Uncertainty = "laplace"
    thresholds: Thresholds = "controller_development"
    language: Language = "en"

    def settings(self, groups: Groups) -> dict[str, Any]:
        chosen = {group: groups[group][getattr(self, group)] for group in GROUPS}
        return chosen | {"report": {"language": self.language}}


class ExportRequest(BaseModel, extra="forbid"):
    format: Format
    platforms: Literal["all", "host", "linux", "windows", "macos"] = Field(
        "all", description="Those that an FMU runs on. `host` is the worker's own."
    )

    def settings(self) -> dict[str, Any]:
        is_limited = self.format == "fmu" and self.platforms != "all"
        return {"format": self.format, "platforms": [self.platforms] if is_limited else []}


def words_of(request: type[BaseModel]) -> dict[str, list[str]]:
    """Each option's words, the default first."""
    return {
        name: sorted(get_args(field.annotation), key=lambda word: word != field.default)
        for name, field in request.model_fields.items()
        if name != "files"
    }
