import sys

import pytest

from tests.support import Service

PROGRAM = """#!{python}
from croupier.cli import main
{changes}
if __name__ == "__main__":
    main()
"""
PATIENT = """
from croupier.gateway import limits

limits.LAG_SECONDS = limits.STALL_SECONDS = 120
"""
# A short wait for hellos, small tables, and bugs in two rules.
RIGGED = """
from msgspec.structs import replace

from croupier.gateway import limits
from croupier.games.catalog import GAMES
from croupier.engine.rules.intent import Args, intent
from croupier.engine.model import limits as table_limits

limits.HELLO_SECONDS = 2
table_limits.TABLE_BYTES = 200_000
table_limits.GM_RESERVE_BYTES = 20_000

@intent("buggy", "gm")
def buggy(play, args: Args):
    play.remove("characters", "aya")
    raise ZeroDivisionError("the planted bug")

@intent("undrawable", "gm")
def undrawable(play, args: Args):
    play.put_table(replace(play.state.table, trouble=object))

GAMES["world-trigger"].intents |= dict(buggy=buggy, undrawable=undrawable)
"""


def changed_service(folder, changes):
    program = folder / "croupier-changed"
    program.write_text(PROGRAM.format(python=sys.executable, changes=changes))
    program.chmod(0o755)
    return Service(folder / "data", program=program)


@pytest.fixture(scope="session")
def guarded(tmp_path_factory):
    """A service with the default rate limit. It trusts loopback as a proxy, so tests can come from any address."""
    with Service(tmp_path_factory.mktemp("guarded"), CROUPIER_RATE_LIMIT=None) as service:
        yield service


@pytest.fixture(scope="session")
def rigged(tmp_path_factory):
    with changed_service(tmp_path_factory.mktemp("rigged"), RIGGED) as service:
        yield service


@pytest.fixture
def patient(tmp_path):
    """It waits long for a slow reader, so that a busy machine does not make one look as if it had stopped."""
    with changed_service(tmp_path, PATIENT) as service:
        yield service
