"""Writes the first draft of a campaign file."""

from collections.abc import Sequence
from pathlib import Path

from identify.campaign.draft.campaign_file import CampaignDraft, compose_draft
from identify.locations import dated_folder
from identify.storage.results.folder import new_file


def write_draft(logs: Sequence[Path], out: Path | None = None) -> Path:
    """Draft a campaign for these files or folders. An existing campaign.yaml is not replaced."""
    return save_draft(logs, out)[0]


def save_draft(logs: Sequence[Path], out: Path | None = None) -> tuple[Path, CampaignDraft]:
    """As `write_draft`, and also return the draft with the columns and files that it left out."""
    out = Path(out or dated_folder())
    path = out / "campaign.yaml"
    with new_file(path) as scratch:
        draft = compose_draft(logs, out)
        scratch.write_text(draft.text, encoding="utf-8")
    return path, draft
