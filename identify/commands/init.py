"""`vehid init`"""

from identify.commands.common.options import Options

HELP = """
Draft a campaign.yaml from logs.

Usage: vehid init LOG_OR_FOLDER... [out=DIR]

It proposes channels, signs, windows and the held-out runs, and marks each guess.
It lists the columns that it did not map, and the files that it left out.
Values that no log holds, such as the mass, are left as FILL_IN.

  out=DIR            default: a new dated folder under outputs/

Example:
  vehid init logs/ out=sedan
"""
MAX_PRINTED = 40
"""The most unmapped columns that are printed. The draft lists more."""


def run(options: Options) -> None:
    from identify.campaign.draft.campaign_file import listed
    from identify.commands.common.console import say
    from identify.errors import InputError
    from identify.workflow.drafting import save_draft

    if not options.paths:
        raise InputError("Name the logs, or their folder: vehid init LOG_OR_FOLDER...")
    path, draft = save_draft(options.paths, options.path("out"))
    say(f"Drafted {path}")
    say(f"Held out: {', '.join(draft.held_out) or 'nothing. A second run is needed for a score'}.")
    say(*(f"Left out: {reason}" for reason in draft.left_out))
    if draft.unmapped:
        say(f"Not mapped: {listed(draft.unmapped, MAX_PRINTED)}")
    say(
        "Replace each FILL_IN and check the marked guesses. Then:",
        f'  vehid fit "campaign={path}"',
    )
