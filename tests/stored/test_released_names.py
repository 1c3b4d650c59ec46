"""The Python names that the manual of 0.1.0 shows. Users' programs import them."""

from pkgutil import resolve_name

import pytest

RELEASED = {
    "campaign.channels": "CHANNELS",
    "campaign.holdout": "fingerprint seen_in_calibration",
    "campaign.load": "load_campaign",
    "engine.select": "select_engine",
    "engine.stepper": "Drive Stepper",
    "engine.xla": "rollout",
    "estimate.stages.kc": "read_kc_table",
    "model.full.vehicle": "FullVehicle",
    "model.linear": "LinearVehicle",
    "model.parameter": "Parameter",
    "model.tyre.interface": "Forces",
    "model.tyre.models": "TYRES",
    "parts.curve_table": "read_curve",
    "parts.kc_table": "write_tables",
    "parts.tir": "write_tir",
    "parts.tyre_file": "read_tyre",
    "workflow.calibration": "calibrate",
    "workflow.comparison": "compare",
    "workflow.drafting": "write_draft",
    "workflow.evaluation": "evaluate_log",
    "workflow.exporting": "export FORMATS",
    "workflow.inspection": "write_inspection",
    "workflow.mlflow_model": "_load_pyfunc",
    "workflow.simulation": "simulate",
    "workflow.suggestion": "suggest",
    "workflow.validation": "validate",
}


@pytest.mark.parametrize("module", RELEASED)
def test_a_released_name_is_where_it_was(module):
    assert set(RELEASED[module].split()) <= set(dir(resolve_name(f"identify.{module}")))
