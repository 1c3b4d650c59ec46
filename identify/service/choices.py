"""What a client may choose. There are no other options, and a label is the only free text."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Annotated, Any, Literal, get_args

from fastapi import UploadFile
from pydantic import AfterValidator, BaseModel, Field

from identify.locations import shipped
from identify.report.settings import Language
from identify.service.settings import GROUPS, Groups
from identify.workflow.exporting import FORMATS

MAX_LABEL = 80


def _one_line(text: str) -> str:
    return "".join(c for c in " ".join(text.split()) if c.isprintable())


Label = Annotated[str, Field(max_length=MAX_LABEL), AfterValidator(_one_line)]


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


class FitOptions(BaseModel, extra="forbid"):
    model: Model = "auto"
    optimizer: Optimizer = "auto"
    uncertainty: Uncertainty = "laplace"
    thresholds: Thresholds = "controller_development"
    language: Language = "en"

    def settings(self, groups: Groups) -> dict[str, Any]:
        chosen = {group: groups[group][getattr(self, group)] for group in GROUPS}
        return chosen | {"report": {"language": self.language}}


class FitRequest(FitOptions):
    files: list[UploadFile] = Field(
        [], description="The logs and any campaign.yaml for them, or a zip archive of their folder."
    )
    upload: str | None = Field(
        None, description="An earlier job, whose files are used too. `files` replace them by name."
    )
    kind: Literal["fit", "draft", "auto"] = Field(
        "fit",
        description="`draft` writes a campaign if there is none, and checks it on the logs. "
        "`auto` does so only with an upload that `fit` would refuse.",
    )
    label: Label = ""

    def options(self) -> dict[str, str]:
        return self.model_dump(include=set(FitOptions.model_fields))


class LabelRequest(BaseModel, extra="forbid"):
    label: Label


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
    }
