import pytest

from tests.rules.table import mikado


@pytest.fixture
def table():
    return mikado()
