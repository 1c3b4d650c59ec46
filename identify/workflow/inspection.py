"""Writes what was found in a log or a campaign."""

from pathlib import Path

from identify.campaign.inspection import Inspection
from identify.locations import dated_folder
from identify.report.pages.inspection import summarise_inspection, write_inspection_page
from identify.report.writing import write_json
from identify.storage.results.folder import REPORT, SUMMARY, result_folder


def write_inspection(inspection: Inspection, out: Path | None = None) -> Path:
    """Write the report and the summary, and return their folder."""
    out = Path(out or dated_folder())
    with result_folder(out, "inspect") as folder:
        write_inspection_page(inspection, folder / REPORT)
        write_json(summarise_inspection(inspection), folder / SUMMARY)
    return out
