"""An actor, as a sheet and running values."""

from collections.abc import Mapping
from typing import Any, get_args

from msgspec import to_builtins
from msgspec.structs import replace

from croupier.engine.model import limits
from croupier.engine.model.refusal import Refusal
from croupier.engine.model.values import Count, Input, Json
from croupier.engine.rules.actors import Actor, ActorReader, Fields
from croupier.games.l5r.actors.effects import Effects
from croupier.games.l5r.actors.items import read_items
from croupier.games.l5r.conditions import Condition
from croupier.games.l5r.fights.conditions import put_condition
from croupier.games.l5r.fights.fatigue import change_fatigue
from croupier.games.l5r.sheet import RINGS, SKILL_GROUPS, Rings, Sheet
from croupier.games.l5r.state import Draft, Table
from croupier.games.l5r.strife import set_strife
from croupier.text.message import say

_LOWEST_DERIVED = {"composure": 0, "vigilance": 1, "endurance": 0, "focus": 0}
_HIGHEST_STANDING = 100
_MOST = limits.LARGEST_NUMBER


class Counters(Input, frozen=True):
    strife: Count = 0
    fatigue: Count = 0
    conditions: tuple[Condition, ...] = ()


class L5R5eReader(ActorReader[Table, Sheet]):
    counters_type = Counters
    systems = ("l5r5e",)

    def recognises(self, actor: Fields) -> bool:
        return bool(actor.system["rings"]) or actor["type"].word() in {"npc", "army"}

    def read(self, actor: Fields, known: Sheet | None, table: Table | None) -> Actor:
        system, kind, effects = actor.system, _kind(actor), Effects(actor)
        rings = {ring: effects.number(f"rings.{ring}", int(kind == "pc"), 9, required=True) for ring in RINGS}
        ranks = _skills(system["skills"], effects, known)
        sheet: Json = {
            "rings": rings,
            "skills": ranks,
            **(_derived(Rings(**rings), effects) if kind == "pc" else _typed_in(effects)),
            "school_rank": effects.number("identity.school_rank") if system["identity"]["school_rank"] else 1,
            "exhausted": known.exhausted if known else "exhausted" in effects.statuses,
            **_standings(system["social"], effects, known),
            "demeanor": _demeanor(system["rings_affinities"], effects, known),
            **read_items(actor, ranks, known),
        }
        counters: Json = {name: max(0, _running(system, name) or 0) for name in ("strife", "fatigue")}
        counters["conditions"] = sorted(effects.statuses.intersection(get_args(Condition)) - {"exhausted"})
        return Actor(kind, sheet, _points(system, kind, rings["void"]), counters)

    def spelled_out(self, sheet: Sheet) -> Sheet:
        no_ranks = {skill: 0 for skills in SKILL_GROUPS.values() for skill in skills}
        return replace(
            sheet,
            skills=no_ranks | sheet.skills,
            demeanor=dict.fromkeys(RINGS, 0) | sheet.demeanor,
            imported_checks={},
            **{name: getattr(sheet, f"full_{name}") for name in _LOWEST_DERIVED},
        )

    def adopt(self, draft: Draft, character_id: str, counters: Mapping[str, Any]) -> None:
        set_strife(draft, character_id, counters["strife"], "override")
        change_fatigue(draft, character_id, counters["fatigue"], "override")
        for condition in counters["conditions"]:
            put_condition(draft, character_id, condition)


def _kind(actor: Fields) -> str:
    if actor["type"].word() == "army":
        raise Refusal("invalid", say("l5r.refusals.army"))
    if actor["type"].choice(("character", "npc")) == "character":
        return "pc"
    return actor.system["type"].choice(("adversary", "minion")) if actor.system["type"] else "adversary"


def _running(system: Fields, name: str) -> int | None:
    return system[name]["value"].number(-_MOST, _MOST)


def _points(system: Fields, kind: str, void_ring: int) -> int | None:
    """None gives the starting points. An adversary whose sheet still has the blank 0 of 1 was never given any."""
    points = _running(system, "void_points")
    is_blank = kind == "adversary" and points == 0 and system["void_points"]["max"].number(-_MOST, _MOST) == 1
    return None if is_blank and void_ring > 1 else points


def _standings(social: Fields, effects: Effects, known: Sheet | None) -> Json:
    return {
        name: max(0, min(effects.number(f"social.{name}", -_MOST), _HIGHEST_STANDING))
        if social[name]
        else getattr(known, name, 0)
        for name in ("honor", "glory", "status")
    }


def _demeanor(affinities: Fields, effects: Effects, known: Sheet | None) -> Json:
    if not affinities:
        kept: Json = to_builtins(known.demeanor) if known else {}
        return kept
    amounts: dict[str, int] = {ring: effects.number(f"rings_affinities.{ring}", -_MOST) for ring in RINGS}
    for pair in (affinities["strength"], affinities["weakness"]):  # Early versions of the system have only these.
        if (ring := pair["ring"].word()) in amounts:
            amounts[ring] = pair["value"].number(-_MOST, _MOST) or 0
    return {ring: amount for ring, amount in amounts.items() if amount}


def _derived(rings: Rings, effects: Effects) -> Json:
    """A character's stored values may be stale, so each follows the rings and its modifier."""
    plain, values = Sheet(rings), dict.fromkeys(_LOWEST_DERIVED)
    for name, lowest in _LOWEST_DERIVED.items():
        if modifier := effects.number(f"modifiers.character.{name}", -_MOST):
            values[name] = max(lowest, getattr(plain, f"full_{name}") + modifier)
    return values


def _typed_in(effects: Effects) -> Json:
    """An NPC's values are typed by hand, and 0 is one that was never filled in."""
    return {name: effects.number(name) or None for name in _LOWEST_DERIVED}


def _skills(groups: Fields, effects: Effects, known: Sheet | None) -> dict[str, int]:
    ranks = dict(known.skills) if known else {}  # A table's own skills stay.
    for group, skills in SKILL_GROUPS.items():
        is_by_skill = isinstance(groups[group].value, dict)  # An NPC has one number for the whole group.
        for skill in skills:
            ranks[skill] = effects.number(f"skills.{group}.{skill}" if is_by_skill else f"skills.{group}", 0, 9)
    return {skill: rank for skill, rank in ranks.items() if rank}
