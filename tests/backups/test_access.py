"""A restore takes play back, and gives nobody a right that they have lost since."""

from contextlib import nullcontext

import pytest
from websockets import ConnectionClosed

from croupier.backups.folder import AUTOMATIC
from croupier.store.errors import BackupError
from croupier.store.keys import TableKeys
from tests.support import Seat, has, samurai


def role_of(table, seat):
    """None if their link no longer lets them in."""
    try:
        with Seat(table.service, seat.token) as again:
            return again.snapshot["you"]["role"]
    except ConnectionClosed as closed:
        assert closed.rcvd.code == 4401  # noqa: PT017
        return None


def gm_of(table):
    """A new seat, as a restore takes back actions that the old one waits for."""
    table.head = 0
    return table.join(table.gm.token)


def must_review(table):
    return gm_of(table).view["users"]["gm"].get("review_access", False)


def test_users_roles_and_links_stay_as_they_are_now(host, l5r):
    revoked, demoted, old_link = l5r.invite("cy", "gm"), l5r.invite("dee", "gm"), l5r.invite("eve")
    l5r.ben.do("points.request", character="bo")
    file = host.back_up()
    for user in ("cy", "ben"):
        l5r.gm.do("user.revoke", user=user)
    l5r.gm.do("user.set", user="dee", role="player")
    l5r.gm.do("device.revoke", user="eve", device=l5r.gm.view["users"]["eve"]["devices"][0]["id"])
    new_link, latecomer = l5r.invite("eve"), l5r.invite("fay")
    users = l5r.gm.view["users"]

    assert not host.restore(file).tables[0].review_access
    seats = (revoked, demoted, old_link, new_link, latecomer, l5r.ana)
    assert [role_of(l5r, seat) for seat in seats] == [None, "player", None, "player", "player", "player"]
    has(gm_of(l5r).view, users=users, offers={})


def test_owners_hiding_and_permissions_stay_and_no_undo_brings_them_back(host, l5r):
    l5r.put("spy", samurai(), kind="adversary")
    l5r.put("ghost", samurai(), kind="adversary", hidden=True)
    before = l5r.gm.do("strife.adjust", character="aki", add=1)["seq"]
    file = host.back_up()
    l5r.put("aki", samurai(), "ben")
    l5r.put("spy", samurai(), kind="adversary", hidden=True)
    l5r.put("ghost", samurai(), kind="adversary", hidden=False)
    l5r.gm.do("settings.set", physical_dice=False)
    played = l5r.ben.view

    kept = host.restore(file).replaced
    gm = gm_of(l5r)
    assert (gm.character("aki")["owners"], gm.view["table"]["settings"]["physical_dice"]) == (["ben"], False)
    assert l5r.join(l5r.ben.token).view["characters"].keys() == {"aki", "bo"}
    assert not gm.attempt("gm.undo", seq=before)["ok"]

    host.restore(kept)
    assert not must_review(l5r)
    assert l5r.join(l5r.ben.token).view == played, "taking the restore back shows again what the GM had shown"


def test_a_later_backup_stands_in_for_a_table_that_is_gone_and_the_gm_is_asked(host, l5r):
    old = host.back_up()
    l5r.gm.do("user.revoke", user="ben")
    host.back_up(AUTOMATIC)
    host.redis.delete(*TableKeys.of(l5r.id).stored)

    assert host.restore(old).tables[0].review_access
    assert (role_of(l5r, l5r.ben), role_of(l5r, l5r.ana)) == (None, "player")
    host.restore(old)
    gm = gm_of(l5r)
    assert gm.view["users"]["gm"]["review_access"], "a second restore does not answer the question"
    assert "Review" not in str(l5r.join(l5r.ana.token).history())
    gm.do("access.reviewed")
    assert not must_review(l5r)


@pytest.mark.parametrize("played_on", [False, True])
def test_what_redis_forgot_and_the_backup_knows_is_not_given_back(host, l5r, played_on):
    co_gm = l5r.invite("cy", "gm")
    older = host.dump(l5r)
    l5r.gm.do("user.revoke", user="ben")
    l5r.gm.do("user.set", user="cy", role="player")
    file = host.back_up()
    host.put_back(older)
    if played_on:
        l5r.gm = gm_of(l5r)
        latecomer = l5r.invite("dee")

    host.restore(file)
    assert (role_of(l5r, l5r.ben), role_of(l5r, co_gm), must_review(l5r)) == (None, "player", True)
    assert not played_on or role_of(l5r, latecomer) == "player"


@pytest.mark.parametrize("field", ["head", "table/", "characters/aki", "users/ana"])
def test_a_damaged_table_still_tells_who_was_revoked(host, l5r, field):
    host.back_up()
    l5r.gm.do("user.revoke", user="ben")
    host.redis.hset(TableKeys.of(l5r.id).state, field, b"\xff")
    host.restore(table=l5r.id)
    assert (role_of(l5r, l5r.ben), role_of(l5r, l5r.ana)) == (None, "player")


def test_a_revocation_during_a_restore_stops_it(host, l5r, monkeypatch):
    file = host.back_up()
    monkeypatch.setattr(
        "croupier.cli.restore.progress_bar", lambda label: nullcontext(lambda *_: l5r.gm.do("user.revoke", user="ben"))
    )
    with pytest.raises(BackupError, match=r"changed who has access.*nothing was changed"):
        host.restore(file)
    assert role_of(l5r, l5r.ben) is None
    assert not host.redis.keys("*restoring*")
