import pytest

import vehid
from tests.bicycle import STATED, runs


@pytest.fixture(scope="session")
def campaign():
    return vehid.make_campaign(STATED, runs(), name="bicycle", synthetic=True)


@pytest.fixture(scope="session")
def result(campaign):
    return vehid.fit(campaign, model="linear")
