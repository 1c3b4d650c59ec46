"""Writes the first draft of a campaign file."""

from collections.abc import Sequence
from pathlib import Path

from identify.campaign.draft.campaign_file import draft_campaign
from identify.locations import dated_folder
from identify.storage.results.folder import new_file


def write_draft(logs: Sequence[Path], out: Path | None = None) -> Path:
    """Draft a campaign for these files or folders. An existing campaign.yaml is not replaced."""
    out = Path(out or dated_folder())
    path = out / "campaign.yaml"
    with new_file(path) as draft:
        draft.write_text(draft_campaign(logs, out), encoding="utf-8")
    return path
