"""Legend of the Five Rings, as the rest of the service meets it."""

from typing import Any

from croupier.engine.intents.table import MoveOn
from croupier.engine.model.refusal import Refusal
from croupier.engine.rules.game import Demo, Game, Odds
from croupier.engine.rules.intent import intents_in
from croupier.engine.views.shapes import Move, View
from croupier.engine.views.sight import Sight
from croupier.games.l5r import complication, demo, scenes, story, strife, views
from croupier.games.l5r.actors.reader import L5R5eReader
from croupier.games.l5r.checks import assistants, call, contest, keep, modify, opportunity, reroll
from croupier.games.l5r.checks import roll as rolling
from croupier.games.l5r.checks.consequences import preview_keep
from croupier.games.l5r.checks.moves import check_moves
from croupier.games.l5r.checks.plan import RollCheck
from croupier.games.l5r.checks.preview import preview_check
from croupier.games.l5r.checks.views import check_view
from croupier.games.l5r.duels import center, duel, finishing, predictions, staredown
from croupier.games.l5r.duels.views import DUELS
from croupier.games.l5r.fights import (
    blow,
    conditions,
    fatigue,
    gm_harm,
    hit,
    initiative,
    parry,
    stance,
    strike,
    tags,
    waking,
)
from croupier.games.l5r.odds import AskOdds, odds_of
from croupier.games.l5r.sheet import RINGS, Sheet, half_rounded_up
from croupier.games.l5r.state import VOID, Character, Check, Draft, Settings, State, Table
from croupier.games.l5r.techniques import ability, challenge, channel, effects
from croupier.games.l5r.techniques.technique import ability_of, guess
from croupier.games.l5r.turns import by_hand
from croupier.games.l5r.turns import intents as turns
from croupier.games.l5r.turns.follow import follow_action
from croupier.text.message import arg, say


class L5R(Game[Table, Character, Sheet, Check]):
    id = "l5r"
    currency = VOID
    intents = (
        intents_in(complication, strife)
        | intents_in(call, rolling, reroll, keep, modify, opportunity, assistants)
        | intents_in(stance, hit, blow, gm_harm, strike, parry, waking, fatigue, conditions)
        | intents_in(ability, channel, challenge)
        | intents_in(turns, by_hand)
        | intents_in(duel, staredown, predictions, center, finishing)
    )
    sections = {DUELS.name: DUELS}
    kinds = ("pc", "adversary", "minion")
    actors = L5R5eReader()
    events_before_dice = frozenset({"called", "corrected"})
    settings_type = Settings
    odds_type = AskOdds
    permissions = Game.permissions | {"players_modify_dice", "players_harm_players"}
    demo = Demo(demo.NAME, demo.CHARACTERS)
    table_type = Table
    character_type = Character
    sheet_type = Sheet
    roll_type = Check

    end_scene = staticmethod(scenes.end_scene)
    start_session = staticmethod(scenes.start_session)
    table_view = staticmethod(views.table_view)
    character_view = staticmethod(views.character_view)
    uses_view = staticmethod(views.uses_view)
    offer_moves = staticmethod(views.offer_moves)
    in_story = staticmethod(story.in_story)
    standing = staticmethod(story.standing)

    def starting_points(self, table: Table, kind: str, sheet: Sheet) -> int:
        return half_rounded_up(self.max_points(kind, sheet))

    def max_points(self, kind: str, sheet: Sheet) -> int:
        return 0 if kind == "minion" else sheet.rings.void

    def check_character(self, character: Character, sheet: Sheet) -> None:
        for ring in RINGS:
            if character.is_player_character and not sheet.rings.value(ring):
                raise Refusal("invalid", say("l5r.refusals.pc_ring", field=arg(f"sheet.rings.{ring}")))

    def before_removal(self, draft: Draft, character_id: str) -> None:
        scenes.end_waiting_moves(draft, character_id)
        tags.end_tags(draft, lambda _, tag: tag.guard == character_id)
        blow.forget_attacker(draft, character_id)

    def after_action(self, draft: Draft) -> None:
        contest.rank_contests(draft)
        follow_action(draft)

    def revealed(self, state: State, roll: Check) -> list[Check]:
        return call.with_tn_revealed(state, roll)

    def after_reveal(self, draft: Draft, roll: Check) -> None:
        if roll.character in draft.state.characters:
            stance.reveal_stance(draft, roll)
            initiative.reveal_initiative(draft, roll)
        effects.apply_held_effect(draft, roll)

    def roll_view(self, state: State, roll: Check, sight: Sight) -> View:
        return check_view(state, roll, sight)

    def roll_moves(self, state: State, roll: Check, sight: Sight) -> list[Move]:
        return check_moves(state, roll, sight)

    def preview(self, state: State, args: Any, sight: Sight) -> View | None:
        match args:
            case RollCheck():
                return preview_check(state, args, sight)
            case keep.KeepDice():
                return preview_keep(state, state.rolls[args.roll], args.dice)
            case ability.TellAbility():
                return guess(ability_of(state.sheets[args.character], args.ability))
            case MoveOn():
                return scenes.preview_scene_end(state)
        return None

    def odds(self, table: Table, args: AskOdds) -> Odds:
        return odds_of(args)
