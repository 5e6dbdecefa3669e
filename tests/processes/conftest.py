from contextlib import ExitStack

import pytest

from tests.processes.stores import fleet_on
from tests.processes.wire import spread_table


@pytest.fixture(scope="session")
def fleets(tmp_path_factory):
    """Gives the fleet on a kind of Redis, started at first use. A test that harms one leaves it working."""
    started = {}
    with ExitStack() as stack:

        def fleet(kind):
            if kind not in started:
                started[kind] = stack.enter_context(fleet_on(kind, tmp_path_factory.mktemp(kind)))
            return started[kind]

        yield fleet


@pytest.fixture(params=["path", "pinned", "cluster"])
def fleet(request, fleets):
    """On the Redis from PATH, on the build that the embedded default downloads, and on a Cluster."""
    return fleets(request.param)


@pytest.fixture
def table(fleet):
    with spread_table(fleet.one, fleet.other) as spread:
        yield spread
