"""What snapshots and updates say beside the view."""

import json

import pytest

from croupier.gateway.peer import nearest_language
from tests.support import has


def last_update(seat):
    assert seat.view
    return next(frame for frame in map(json.loads, reversed(seat.frames)) if frame["type"] == "update")


def test_a_user_is_told_what_they_can_take_back_when_that_changes(border):
    has(border.ana.snapshot, take_back=None)
    seq = border.ana.do("points.spend", character="aya")["seq"]
    has(last_update(border.ana), take_back=seq)
    assert "take_back" not in last_update(border.ben)
    border.ben.do("points.spend", character="bun")
    assert "take_back" not in last_update(border.ana)
    has(border.join(border.ana.token).snapshot, take_back=seq)
    border.ana.do("take_back", seq=seq)
    assert last_update(border.ana)["take_back"] is None


def test_a_gm_is_told_how_far_undo_reaches(border):
    start = border.gm.do("session.start")["seq"]
    has(last_update(border.gm), undoable=False, undo_from=start + 1)
    seq = border.ana.do("points.spend", character="aya")["seq"]
    border.ben.do("points.spend", character="bun")
    has(last_update(border.gm), undoable=True, undo_from=seq)
    has(border.join(border.gm.token).snapshot, undo_from=seq)
    assert not {"undoable", "undo_from"} & last_update(border.ana).keys()


@pytest.mark.parametrize(
    ("tag", "language"), [("fr-CA", "fr"), ("pt", "pt-BR"), ("ES", "es"), ("ja", "en"), ("", "en"), (None, "en")]
)
def test_a_close_reason_is_in_the_nearest_language(tag, language):
    assert nearest_language(tag) == language
