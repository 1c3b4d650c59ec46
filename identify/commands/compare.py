"""`vehid compare`"""

from identify.commands.common.options import Options

HELP = """
Judge any simulator's output against a measurement.

Usage: vehid compare measured=FILE simulated=FILE [key=value ...] [-m]

  measured=FILE      a plain log, or one whose columns name their channel and unit;
  simulated=FILE     either may be a folder of repeats, whose mean is judged
  test=NAME          also judge this standard test's metrics, such as step_steer
  wheelbase=L        with steering_ratio=, cg_to_front_axle= and mass=, where a metric needs it
  align=true         match the clocks first, by the steering if both logs have it
  flip=[A,B]         channels that were measured with the opposite sign, such as yaw_rate
  position.ay=[X,Y,Z]  move the simulation from the centre of gravity to the sensor, in m;
                     also position.vy and position.sideslip
  thresholds=NAME    controller_development (the default) or virtual_approval
  gate=true          exit with 3 unless every signal passes
  report.language=zh write the report in Chinese
  out=DIR            default: a new dated folder under outputs/

Example:
  vehid compare measured=track/step.vbo simulated=sim/step.csv test=step_steer align=true
"""


def run(options: Options) -> None:
    from dataclasses import fields

    from rich.table import Table
    from rich.text import Text

    from identify.commands.common.console import STYLES, say
    from identify.commands.common.standard import chosen_test
    from identify.errors import GateError
    from identify.procedures.standard.metrics import Facts
    from identify.procedures.standard.settings import read_settings
    from identify.report import display
    from identify.report.evidence import in_a_word
    from identify.workflow.comparison import CompareSettings, compare

    gate = options.get("gate", bool)
    logs = [options.required_path(side) for side in ("measured", "simulated")]
    test, test_settings = chosen_test(options)
    stated = {f.name: options.values[f.name] for f in fields(Facts) if f.name in options.values}
    facts = read_settings(Facts, stated, "")
    chosen = Options(
        options.values | {"test": test, "test_settings": test_settings, "facts": facts}
    )
    comparison = compare(logs[0], logs[1], chosen.settings(CompareSettings), options.path("out"))
    table = Table(
        "signal", "accuracy", "Theil U", "lag", "verdict", "missed", box=None, pad_edge=False
    )
    for channel, score in comparison.assessed.scores.items():
        theil_u = f"{score.theil_u:.3f}" if score.judged_on == "accuracy" else ""
        figures = in_a_word(score), theil_u, display.lag(score.lag)
        verdict = Text(score.verdict, STYLES[score.verdict])
        table.add_row(channel, *figures, verdict, ", ".join(score.missed_features))
    report = f"Report: {comparison.folder / 'report.html'}"
    say(table, *comparison.notes(), comparison.statement(), report)
    if gate and comparison.assessment.objection:
        raise GateError(f"The gate is closed. {comparison.statement()}")
