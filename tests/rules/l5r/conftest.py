import pytest

from tests.rules.table import rokugan


@pytest.fixture
def table():
    return rokugan()
