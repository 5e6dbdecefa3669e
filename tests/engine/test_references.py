import pytest

from croupier.engine.actions.permission import authorise
from croupier.engine.model.references import CharacterId, redirected
from croupier.engine.model.refusal import Refusal
from croupier.engine.model.values import Id, Input
from croupier.engine.rules.intent import Args, intent
from tests.games.table import rokugan


class Victim(Input, frozen=True):
    who: CharacterId


class Curse(Args, frozen=True):
    character: CharacterId
    target: CharacterId | None = None
    victims: tuple[Victim, ...] = ()


@intent("curse", "owner")
def curse(draft, args: Curse): ...


@pytest.mark.parametrize("args", [{"target": "oni"}, {"victims": (Victim("bo"), Victim("oni"))}])
def test_a_new_intent_cannot_name_a_hidden_character_at_any_depth(args):
    table = rokugan()
    authorise(table.state, table.ana.viewer, curse, Curse("aki", **args), enters_dice=False)
    table.gm.do("character.edit", character="oni", hidden=True)
    with pytest.raises(Refusal, match="no such character"):
        authorise(table.state, table.ana.viewer, curse, Curse("aki", **args), enters_dice=False)


def test_an_id_that_does_not_say_what_it_names_is_refused_when_declared():
    class Vague(Args, frozen=True):
        target: Id | None = None

    def rule(draft, args: Vague): ...

    with pytest.raises(TypeError, match=r"Vague\.target"):
        intent("vague", "owner")(rule)


def test_redirecting_changes_every_mention_and_no_other():
    before = Curse("aki", "bo", (Victim("bo"), Victim("aki")))
    assert redirected(before, ("characters", "bo"), "x") == Curse("aki", "x", (Victim("x"), Victim("aki")))
