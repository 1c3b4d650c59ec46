"""`vehid inspect`"""

from identify.commands.common.options import Options

HELP = """
Show the channels, units, rates, faults and coverage of logs or a campaign.

Usage: vehid inspect LOG_OR_FOLDER [sheet=NAME] [dbc=FILE] [out=DIR]
       vehid inspect campaign=FILE [out=DIR]

  sheet=NAME         the sheet of a workbook
  dbc=FILE           decodes raw CAN; default: the DBC files beside the log
  out=DIR            default: a new dated folder under outputs/

Example:
  vehid inspect logs/sweep.vbo
"""


def run(options: Options) -> None:
    from identify.campaign.inspection import inspect_campaign, inspect_log
    from identify.commands.common.console import show_inspection
    from identify.errors import InputError
    from identify.workflow.inspection import write_inspection

    campaign, dbc, sheet = options.path("campaign"), options.path("dbc"), options.values["sheet"]
    named = [*options.paths, *filter(None, [campaign])]
    if len(named) != 1:
        raise InputError("Name one log or folder, or one campaign=FILE.")
    if campaign or named[0].suffix.casefold() in (".yaml", ".yml"):
        if sheet or dbc:
            raise InputError("sheet= and dbc= are for a log. A campaign states them in each run.")
        inspection = inspect_campaign(named[0])
    else:
        inspection = inspect_log(named[0], sheet, [dbc] if dbc else [])
    show_inspection(inspection, write_inspection(inspection, options.path("out")))
