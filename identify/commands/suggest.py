"""`vehid suggest`"""

from identify.commands.common.options import Options

HELP = """
Rank manoeuvres and rig tests by how far each would shrink the weak intervals.

Usage: vehid suggest params=P campaign=FILE [key=value ...]

  params=P           a parameters.yaml, runs:/RUN_ID or models:/NAME@ALIAS
  campaign=FILE      the tests so far; only its calibration runs count
  engine=NAME        native, xla or gpu
  report.language=zh write the report in Chinese
  out=DIR            default: a new dated folder under outputs/

Example:
  vehid suggest params=results/parameters.yaml campaign=sedan/campaign.yaml
"""
SHOWN_TESTS = 5
SHOWN_GAINS = 4


def run(options: Options) -> None:
    from identify.commands.common.console import say
    from identify.locations import dated_folder
    from identify.report.pages.advice import gains, title
    from identify.workflow.suggestion import SuggestSettings, suggest

    out = options.path("out") or dated_folder()
    params, campaign = options.required("params"), options.required_path("campaign")
    advice = suggest(params, campaign, options.settings(SuggestSettings), out)
    for rank, found in enumerate(advice.suggestions[:SHOWN_TESTS], start=1):
        gained = [f"{name} x{share:.2f}" for name, share in gains(advice, found).items()]
        shown = ", ".join(gained[:SHOWN_GAINS]) or "no interval shrinks much"
        more = f" and {len(gained) - SHOWN_GAINS} more" if len(gained) > SHOWN_GAINS else ""
        say(f"{rank}. {title(found.test)}", f"   {shown}{more}")
    say(f"Report: {out / 'report.html'}", f"Files:  {out}")
