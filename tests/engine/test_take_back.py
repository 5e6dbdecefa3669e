from croupier.engine.actions.action import Action
from croupier.engine.rules.events import EventVariant
from croupier.engine.undo.recent_actions import RecentActions
from croupier.engine.undo.record import RULES_VERSION
from croupier.engine.views.sight import Viewer

ANA, BEN, CLEO = (Viewer(user, "player") for user in ("ana", "ben", "cleo"))


class History(RecentActions):
    seq = 0

    def add(self, user, undo="sender", name="points.spend", offer=None, rules=RULES_VERSION, **fields):
        self.seq += 1
        events = ((EventVariant({"offer": offer}),),) if offer else ()
        self.advance(Action(self.seq, "id", 0, user, name, 1, events, undo=undo, rules=rules, **fields))
        return self.seq


def test_each_user_can_take_back_their_latest_and_then_the_one_before():
    history = History()
    first, second, other = history.add("ana"), history.add("ana"), history.add("ben")
    assert (history.take_back(ANA), history.take_back(BEN)) == (second, other)
    history.add("ana", undo=None, name="take_back", undoes=(second,))
    assert (history.take_back(ANA), history.can_undo(second)) == (first, False)


def test_rolled_dice_are_for_the_gm_to_undo_and_a_change_of_access_for_nobody():
    history = History()
    history.add("ana")
    rolled, hidden = history.add("ana", undo="gm"), history.add("gm", undo="nobody")
    assert (history.take_back(ANA), history.can_undo(rolled), history.can_undo(hidden)) == (None, True, False)


def test_what_another_has_answered_or_built_on_is_settled():
    history = History()
    history.add("ana", roll="r1")
    history.add("ben", offer="o2")
    kept = history.add("cleo", roll="r3")
    history.add("gm", roll="r1")
    history.add("gm", offer="o2")
    assert [history.take_back(Viewer(user, "player")) for user in ("ana", "ben", "cleo")] == [None, None, kept]
    history.add("gm", name="scene.end")
    assert history.take_back(CLEO) is None


def test_an_ended_turn_can_be_taken_back_until_the_turn_moves_again():
    history = History()
    ended, spent = history.add("ana", name="turn.next"), history.add("ben")
    assert history.take_back(ANA) == ended
    history.add("gm", name="turn.next")
    assert (history.take_back(ANA), history.take_back(BEN)) == (None, spent)


def test_reach_ends_at_a_session_at_other_rules_and_after_a_hundred_actions():
    for barrier in ({"name": "session.start"}, {"rules": 0}, {"rules": RULES_VERSION - 1}):
        history = History()
        first, last = history.add("ana"), history.add("gm", **barrier)
        assert (history.take_back(ANA), history.can_undo(first), history.can_undo(last)) == (None, False, False)
    history = History()
    first = history.add("ana")
    for _ in range(100):
        assert (history.take_back(ANA), history.can_undo(first)) == (first, True)
        history.add("gm", undo=None)
    assert (history.take_back(ANA), history.can_undo(first)) == (None, False)
