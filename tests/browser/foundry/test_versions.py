"""Copies of a world, and worlds from older releases.

Each file in `stored/` holds what that release's module and service left in a world and in its GM's browser, with
placeholders for the address, the table and the token. They are never made again with a later release.
"""

import json
import re
from pathlib import Path
from string import Template

import pytest
from playwright.sync_api import expect

from croupier import __version__
from tests.browser.foundry.server import merged
from tests.browser.foundry.worlds import AKI, ANA, BO, FATIGUE, POINTS

STORED = Path(__file__).parent / "stored"


def as_left_by(release, world, gm):
    """Log the GM out, and put what an older release stored in place of what today's did."""
    values = {"URL": world.link.url, "TABLE": world.table.id, "TOKEN": gm.tokens[0]}
    stored = json.loads(Template((STORED / f"{release}.json").read_text()).substitute(values))[world.foundry.system]
    gm.leave()
    gm.page.evaluate("(stored) => { localStorage.clear(); Object.assign(localStorage, stored); }", stored["storage"])
    world.foundry.settings = stored["settings"]
    documents = world.foundry.documents
    documents |= stored["messages"]
    for uuid, actor in stored["actors"].items():
        documents[uuid] = merged(documents[uuid], actor) | {"flags": actor["flags"]}


def test_a_copy_is_unpaired_until_its_gm_takes_the_table_over(new_world):
    world = new_world()
    gm = world.pair()
    ana = world.join(ANA)
    gm.sees_mirrored(AKI, BO)
    original = world.copy(gm, ana)
    expect(gm.setup).to_contain_text("This world is a copy")
    ana.reaches("unpaired")
    gm.delete(BO)
    world.console.do("gm.points", character=AKI, set=0)
    assert gm.value(AKI, POINTS) == 3
    assert set(world.view["characters"]) == {AKI, BO}

    gm.press("Take the table over", gm.setup)
    ana.reaches("online").sees(AKI, POINTS, 0)
    world.launch(original, gm, ana)
    gm.reaches("refused")
    gm.delete(AKI)
    assert set(world.view["characters"]) == {AKI, BO}


@pytest.mark.parametrize("release", ["0.1.0", "0.2.0"])
def test_an_older_l5r5e_world_stays_paired_and_shows_its_cards(new_world, release):
    world = new_world()
    gm = world.pair()
    gm.sees_mirrored(AKI, BO)
    tokens = gm.tokens
    as_left_by(release, world, gm)
    if release == "0.1.0":  # Its tables kept no fatigue.
        world.console.do("fatigue.adjust", character=AKI, set=0)

    gm.enter().reaches("online")
    cards = gm.cards.locator(".cr-static")
    expect(cards.filter(has_text="For the gate")).to_contain_text("Success")
    expect(cards.filter(has_text="The last word")).to_contain_text("Bo spends 1 Void point")
    expect(cards.filter(has_text="Still open")).to_contain_text("Water")
    if release == "0.2.0":
        expect(cards.filter(has_text="A hit")).to_contain_text("Dazed")
        expect(cards.filter(has_text="A cut")).to_contain_text("5 damage")
        expect(cards.filter(has_text="Fitness")).to_contain_text("ightly wounded")
    assert not re.search(r"CROUPIER\.|labels\.", "".join(cards.all_inner_texts()))

    gm.sees(AKI, POINTS, 3)
    world.holds(AKI, "fatigue", 9)
    assert gm.value(AKI, FATIGUE) == 9
    assert (gm.tokens, world.foundry.settings["croupier.world"]) == (tokens, "test-world")
    world.join(ANA)
    expect(gm.notices).to_have_count(0)
    expect(gm.disputes).to_have_count(0)


@pytest.mark.parametrize("release", ["0.1.0", "0.2.0"])
def test_an_older_cortexprime_world_shows_its_cards_and_connects_once_the_service_is_back(new_world, release):
    world = new_world("cortexprime")
    gm = world.pair()
    as_left_by(release, world, gm)
    world.link.go_down()
    gm.enter().reaches("offline")
    cards = gm.cards.locator(".cr-static")
    expect(cards.filter(has_text="Across the roofs")).to_contain_text("Aya wins by 4")
    expect(cards.filter(has_text="Still open")).to_contain_text("Bun")
    world.restore(gm)
    assert len(gm.tokens) == 1


def test_a_copy_of_a_world_from_0_1_0_is_known_by_the_services_record(new_world):
    world = new_world()
    gm = world.pair()
    as_left_by("0.1.0", world, gm)
    original = world.copy(gm)
    expect(gm.setup).to_contain_text("This world is a copy")
    world.launch(original, gm)
    gm.reaches("online")


@pytest.mark.parametrize(("version", "advice"), [("0.0.9", "Update the module"), ("99.0.0", "Update the service")])
def test_the_gm_alone_is_told_which_to_update(new_world, site, version, advice):
    assert site.module.manifest["version"] == __version__
    world = new_world()
    world.install(site.module._replace(manifest=site.module.manifest | {"version": version}))
    gm = world.pair()
    ana = world.join(ANA)
    world.cut(gm)
    world.restore(gm)
    expect(gm.mark).to_contain_text("Croupier needs an update")
    expect(gm.notices).to_have_count(1)
    expect(gm.notices).to_contain_text(advice)
    expect(ana.notices).to_have_count(0)
    expect(ana.mark).not_to_contain_text("update")
