"""`vehid simulate`"""

from identify.commands.common.options import Options
from identify.commands.common.standard import test_names

HELP = f"""
Drive a stored car through a standard test; write its log, metrics and plots.

Usage: vehid simulate params=P test=NAME [test.KEY=VALUE ...] [key=value ...] [-m]

  params=P           a parameters.yaml, runs:/RUN_ID or models:/NAME@ALIAS
  test=NAME          {test_names()}
  test.KEY=VALUE     a setting of that test; add '--cfg job' to list them. A value may carry
                     its unit. A bare number is in SI: m/s, rad, m/s^2, s
  rear_steer.law=L   car (the default), none, zero_sideslip, or table with rear_steer.speeds and
                     rear_steer.ratios. Four-wheel steering is compared with front steer
  road.KEY=VALUE     grade, friction, sections, roughness (A to H), crg (an OpenCRG file),
                     wind.speed, wind.angle, wind.gusts, seed
  powertrain=PRESET  a typical one, such as combustion_front, for a car that has none
  mirror=FOLDER      holds a copy of the public drive cycles, in place of a download
  engine=NAME        native, xla or gpu
  report.language=zh write the report in Chinese
  out=DIR            default: a new dated folder under outputs/

Example:
  vehid simulate params=results/parameters.yaml test=step_steer test.speed="80 km/h" test.ay=0.4g
"""


def run(options: Options) -> None:
    from identify.commands.common.standard import chosen_test, show_result
    from identify.errors import InputError
    from identify.procedures.roads.road import Road
    from identify.procedures.simulate.rear_steer import RearSteer
    from identify.procedures.standard.settings import read_settings
    from identify.report.settings import ReportSettings
    from identify.tracking.settings import TrackingSettings
    from identify.workflow.simulation import simulate

    params, (test, settings) = options.required("params"), chosen_test(options)
    if test is None:
        raise InputError("test= is missing. See --help for the tests.")
    result = simulate(
        params,
        test,
        settings,
        options.path("out"),
        rear_steer=read_settings(RearSteer, options.values["rear_steer"], "rear_steer."),
        road=read_settings(Road, options.values["road"], "road."),
        powertrain=options.values["powertrain"] and str(options.values["powertrain"]),
        mirror=options.path("mirror"),
        engine=options.get("engine", str),
        tracking=options.get("tracking", TrackingSettings),
        language=options.get("report", ReportSettings).language,
    )
    show_result(result)
