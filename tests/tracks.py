"""A typical car with a powertrain, on the proving ground."""

from identify.engine.select import select_engine
from identify.procedures.roads.road import Road
from identify.procedures.simulate.track import Track
from identify.procedures.standard.catalogue import TESTS, measure, settings_of
from tests.powertrains import car_of, values_for


def track_of(changes=None, preset="electric_rear", **road):
    vehicle = car_of(preset, "full")
    return Track(select_engine("auto"), vehicle, values_for(vehicle, changes), road=Road(**road))


def driven(track, test, **settings):
    """The log, and its metrics by key."""
    settings = settings_of(test, settings)
    log = TESTS[test].drive(track, settings)
    return log, measure(test, log, TESTS[test].facts(track), settings).values
