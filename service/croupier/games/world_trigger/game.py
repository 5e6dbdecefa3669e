"""The World Trigger RPG, as the rest of the service meets it."""

from croupier.engine.model.entries import Offer
from croupier.engine.model.refusal import Refusal
from croupier.engine.model.values import Json
from croupier.engine.rules.game import Demo, Game, Odds
from croupier.engine.rules.intent import intents_in
from croupier.engine.rules.rolls import require_pool_size
from croupier.engine.views.shapes import Move, View
from croupier.engine.views.sight import Sight
from croupier.games.world_trigger import (
    actor,
    aspect,
    bail_out,
    body,
    complication,
    counters,
    demo,
    hit,
    interference,
    keep,
    lapses,
    modify,
    moves,
    roll_view,
    rolling,
    side_effect,
    spending,
    trouble,
    views,
)
from croupier.games.world_trigger.odds import AskOdds, total_odds
from croupier.games.world_trigger.preview import preview_pool
from croupier.games.world_trigger.sheet import Sheet, check_counters, check_traits
from croupier.games.world_trigger.state import ASPECTS, PLOT, TROUBLE, Character, Draft, Settings, State, Table, Test
from croupier.text.message import Message, Param, arg, say


class WorldTrigger(Game[Table, Character, Sheet, Test]):
    id = "world-trigger"
    currency = PLOT
    intents = intents_in(
        aspect,
        bail_out,
        complication,
        rolling,
        counters,
        hit,
        interference,
        keep,
        modify,
        side_effect,
        spending,
        trouble,
    )
    sections = {ASPECTS.name: ASPECTS}
    actors = actor.CortexReader()
    settings_type = Settings
    odds_type = AskOdds
    demo = Demo(demo.NAME, demo.CHARACTERS)
    table_type = Table
    character_type = Character
    sheet_type = Sheet
    roll_type = Test

    table_view = staticmethod(views.table_view)
    character_view = staticmethod(views.character_view)
    uses_view = staticmethod(views.uses_view)

    def starting_points(self, table: Table, kind: str, sheet: Sheet) -> int:
        return table.settings.session_points if kind == Character.player_kind else 0

    def check_character(self, character: Character, sheet: Sheet) -> None:
        if character.id == TROUBLE:
            raise Refusal("invalid", say("world_trigger.refusals.reserved_id", field=arg("id"), id=TROUBLE))
        check_traits(sheet)
        check_counters(sheet)

    def check_owner_edit(self, draft: Draft, old: Sheet, new: Sheet) -> None:
        if new.side_effect != old.side_effect:
            draft.require_gm(say("world_trigger.refusals.side_effect_edit"))
        if new.counters != old.counters:
            draft.require_gm(say("world_trigger.refusals.counter.edit"))

    def before_removal(self, draft: Draft, character_id: str) -> None:
        lapses.withdraw(draft, character_id)

    def after_action(self, draft: Draft) -> None:
        for section, entry_id in list(draft.written):
            if section == "sheets":
                counters.fit_to_sheet(draft, entry_id)
            elif section == "characters":
                bail_out.note_return(draft, entry_id)
        payers = (character for who, _, _ in draft.ledger if (character := draft.state.characters.get(who)))
        if emptied := {each.id for each in payers if not each.points and spending.has_public_points(each)}:
            lapses.end_tests_without_points(draft, emptied)

    def end_scene(self, draft: Draft) -> None:
        lapses.end_scene(draft)

    def start_session(self, draft: Draft) -> None:
        settings = draft.state.table.settings
        for character in draft.state.characters.values():
            if character.is_player_character and character.points < settings.session_points:
                PLOT.reset(draft, character.id, settings.session_points, "session")
        trouble.put_trouble(draft, settings.trouble_start)

    def in_story(self, event: Json) -> bool:
        # A tally is a squad's score, which seldom has a goal to reach.
        return event["type"] in {"bail_out", "severed"} or event["key"] == "events.tally.rose"

    def standing(self, character: Character, sheet: Sheet, sight: Sight) -> list[Message]:
        counters = body.standing(character, sheet) if sight.sees_points(character.id) else []
        return [say("world_trigger.labels.standing.bailed_out"), *counters] if character.bailed_out else counters

    def roll_view(self, state: State, roll: Test, sight: Sight) -> View:
        return roll_view.view_of(state, roll, sight)

    def roll_moves(self, state: State, roll: Test, sight: Sight) -> list[Move]:
        return moves.legal_moves(state, roll, sight)

    def waiting_on(self, state: State, roll: Test, sight: Sight) -> list[str]:
        return spending.awaited(state, roll)

    def offer_moves(self, offer: Offer) -> list[Move]:
        return [Move("agent.score", "gm", {"offer": offer.id}, 0)]

    def setting_words(self, name: str, value: object) -> Param | None:
        return f"d{value}" if name == "trouble_start" else None

    def preview(self, state: State, args: object, sight: Sight) -> View | None:
        return preview_pool(state, args)

    def odds(self, table: Table, args: AskOdds) -> Odds:
        dice, against = tuple(sorted(args.dice)), tuple(sorted(args.against or ()))
        require_pool_size(max(len(dice), len(against)))
        ones_count = table.settings.ones_count if args.ones_count is None else args.ones_count
        return Odds(total_odds, (dice, min(args.keep, len(dice)), ones_count, against), len(dice) + len(against))
