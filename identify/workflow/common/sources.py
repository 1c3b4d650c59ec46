"""Where a fit's campaign comes from: the user, a public data set, or the demo."""

from pathlib import Path

from identify.errors import InputError
from identify.workflow.settings import FitSettings


def find_campaign(
    campaign: Path | None, dataset: str | None, mirror: Path | None, settings: FitSettings
) -> Path:
    if campaign and dataset:
        raise InputError("campaign= and dataset= each name a campaign. Give one of them.")
    if campaign:
        return campaign
    if dataset:
        from identify.storage.datasets import fetch_dataset

        return fetch_dataset(str(dataset), mirror)
    from identify.demo.campaign import demo_campaign

    return demo_campaign(settings.seed, settings.engine)
