"""`vehid init`"""

from identify.commands.common.options import Options

HELP = """
Draft a campaign.yaml from logs.

Usage: vehid init LOG_OR_FOLDER... [out=DIR]

It proposes channels, signs, windows and the held-out runs, and marks each guess.
Values that no log holds, such as the mass, are left as FILL_IN.

  out=DIR            default: a new dated folder under outputs/

Example:
  vehid init logs/ out=sedan
"""


def run(options: Options) -> None:
    from identify.commands.common.console import say
    from identify.errors import InputError
    from identify.workflow.drafting import write_draft

    if not options.paths:
        raise InputError("Name the logs, or their folder: vehid init LOG_OR_FOLDER...")
    path = write_draft(options.paths, options.path("out"))
    say(
        f"Drafted {path}",
        "Replace each FILL_IN and check the marked guesses. Then:",
        f'  vehid fit "campaign={path}"',
    )
