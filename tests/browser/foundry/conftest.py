import pytest

from tests.browser.foundry.driver import World


@pytest.fixture
def new_world(service, new_page):
    """`new_world(system="l5r5e", version=13, ...)`. A duplicate id throws in version 13 and overwrites in 14."""
    worlds = []

    def make(*args, **options):
        worlds.append(World(service, new_page, *args, **options))
        return worlds[-1]

    yield make
    for world in worlds:
        world.close()
