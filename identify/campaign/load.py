"""Loads a campaign file and checks its runs."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from identify.campaign.checks.fault import Fault
from identify.campaign.checks.objections import check_channels
from identify.campaign.document import Document, read_document
from identify.campaign.holdout import shared_samples
from identify.campaign.ingest.assembly import MappedRun, assemble_run
from identify.campaign.ingest.bump import with_ride_inputs
from identify.campaign.ingest.cleaning import cleaned
from identify.campaign.ingest.named_files import FILE_SETTINGS, require_files
from identify.campaign.run import Campaign, Run, SourceFile, StatedMetric
from identify.campaign.schema import CampaignSpec, parse_campaign
from identify.campaign.sources import locate, source_of
from identify.campaign.vehicle import read_vehicle
from identify.errors import InputError
from identify.model.parameter_set import ParameterSet


@dataclass(frozen=True)
class Review:
    """A campaign that could be read, and the objections to fitting it."""

    campaign: Campaign
    logged: tuple[MappedRun, ...]
    """Its runs before cleaning."""
    objections: tuple[str, ...]
    faults: tuple[Fault, ...] = ()
    """The mistakes of sign and unit among the objections."""

    def accepted(self) -> Campaign:
        """The campaign. Raises InputError if there is any objection."""
        if self.objections:
            raise InputError("\n".join(self.objections))
        return self.campaign


def load_campaign(path: str | Path) -> Campaign:
    """Read a campaign and its logs. Raises InputError for whatever would spoil a fit."""
    return review_campaign(path).accepted()


def as_campaign(campaign: Campaign | str | Path) -> Campaign:
    return campaign if isinstance(campaign, Campaign) else load_campaign(campaign)


def review_campaign(path: str | Path) -> Review:
    """Read a campaign, and list wrong signs, wrong units and shared samples without raising."""
    return review_document(read_document(Path(path)))


def review_document(document: Document) -> Review:
    spec = parse_campaign(document)
    require_files(document)
    vehicle = read_vehicle(spec.vehicle, document)
    logged = tuple(assemble_run(spec, index, document) for index in range(len(spec.runs)))
    mapped = [_cleaned(m) for m in logged]
    runs = tuple(m.run for m in mapped)
    places = {run.name: document.where("runs", index) for index, run in enumerate(runs)}
    faults, mistakes = check_channels(mapped, vehicle.parameters, document)
    objections = (*shared_samples(runs, places), *mistakes)
    campaign = Campaign(
        spec.name or document.path.stem,
        document.path,
        vehicle.parameters,
        tuple(_with_roads(runs, spec, vehicle.parameters, document)),
        vehicle.choices,
        vehicle.part_files,
        spec.synthetic,
        tuple(_targets(spec, document)),
    )
    return Review(campaign, logged, objections, tuple(faults))


def _cleaned(mapped: MappedRun) -> MappedRun:
    as_logged = [name for name, binding in mapped.bindings.items() if not binding.spec.clean]
    return replace(mapped, run=cleaned(mapped.run, as_logged))


def _with_roads(
    runs: Sequence[Run], spec: CampaignSpec, vehicle: ParameterSet, document: Document
) -> Iterator[Run]:
    for index, run in enumerate(runs):
        with document.error_context("runs", index):
            yield with_ride_inputs(run, spec.runs[index].bump, vehicle)


def _targets(spec: CampaignSpec, document: Document) -> Iterator[StatedMetric]:
    for index, target in enumerate(spec.targets):
        files: list[SourceFile] = []
        with document.error_context("targets", index, "settings"):
            settings = with_files_located(target.settings, document.path.parent, files)
        for key, metric in target.metrics.items():
            place = document.where("targets", index, "metrics", key)
            stated = key.casefold(), metric.value, metric.tolerance
            yield StatedMetric(target.test, *stated, settings, place, tuple(files))


def with_files_located(
    settings: dict[str, Any], folder: Path, found: list[SourceFile]
) -> dict[str, Any]:
    """The settings with each road or cycle file located beside the campaign.

    A test would look for it in the working folder. A bare word names a built-in one.
    """
    located = dict(settings)
    for key, value in settings.items():
        if isinstance(value, dict):
            located[key] = with_files_located(value, folder, found)
        elif key in FILE_SETTINGS and isinstance(value, str) and not value.isalnum():
            found.append(source_of(locate(value, folder)))
            located[key] = str(found[-1].path)
    return located
