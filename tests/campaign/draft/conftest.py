import pytest

from identify.campaign.draft.campaign_file import draft_campaign
from identify.campaign.load import load_campaign


@pytest.fixture
def filled(bench):
    """A function that drafts logs, fills in the mass and wheelbase alone, and loads the result."""

    def load(logs, mass="1500 kg", wheelbase="2.7 m"):
        text = draft_campaign(logs, bench.folder).replace("mass: FILL_IN", f"mass: {mass}")
        text = text.replace("wheelbase: FILL_IN", f"wheelbase: {wheelbase}")
        bench.path.write_text(text, encoding="utf-8")
        return load_campaign(bench.path)

    return load
