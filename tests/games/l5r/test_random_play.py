from typing import get_args

from hypothesis.stateful import invariant
from msgspec.structs import replace

from croupier.engine.model.refusal import Refusal
from croupier.games.l5r.checks.opportunity import USES
from croupier.games.l5r.checks.outcome import outcome_of
from croupier.games.l5r.conditions import Condition
from croupier.games.l5r.fights.conditions import conditions_of
from croupier.games.l5r.sheet import ACTIONS, RINGS
from croupier.games.l5r.techniques.common import CALMING_BREATH, COMMON_TECHNIQUES
from tests.games.l5r.fights import CUT, FLAME, MEND, armor, bushi
from tests.games.random_play import SEEDED, Play
from tests.games.table import rokugan
from tests.games.twins import Twin

KINDS = ("distinction", "adversity", "passion", "anxiety")
ABILITIES = {
    "resolve": {"name": "Resolve", "per": "scene", "effect": {"type": "calm", "base": 2}},
    "flame": FLAME | {"name": "Flame", "cost": 0, "tn": 1},
    "cut": CUT | {"name": "Cut", "per": "scene"},
    "mend": MEND | {"name": "Mend", "cost": 0},
    "curse": {"name": "Curse", "cost": 0, "kind": "maho", "tn": 1},
}


class VoidPlay(Play):
    def new_table(self, seed):
        table = rokugan(seed)
        table.put("thug", bushi(endurance=5), kind="minion", group="Thugs")
        for character, worn in (("aki", None), ("bo", armor(5)), ("oni", armor(1))):
            sheet = bushi("razor_edged", endurance=4, armor=worn, abilities=ABILITIES)
            table.gm.do("sheet.edit", character=character, sheet=sheet)
        return table

    def some_sheet(self):
        pick = self.pick
        return bushi(void=pick.randint(1, 4), composure=pick.choice([1, 8]), endurance=pick.choice([2, 10]))

    def some_attack(self):
        pick = self.pick
        args = {"character": self.someone(), "ring": pick.choice(RINGS), "action": "attack", "item": "katana", "tn": 1}
        return args | {"target": self.someone(), "extra": {"ring": 2}, "secret": self.maybe(0.1)}

    def some_technique(self):
        pick = self.pick
        return {
            "character": self.someone(),
            "technique": pick.choice([*ABILITIES, "flame", "flame", "common.guard", *COMMON_TECHNIQUES]),
            "ring": pick.choice(["fire", "fire", "water"]),
            "skill": pick.choice([None, None, "courtesy"]),
            "targets": [self.someone() for _ in range(pick.choice([0, 1, 1, 2]))],
            "item": pick.choice([None, "katana", "katana", "common.punch"]),
            "tn": pick.choice([None, None, None, "vigilance"]),
            "assist": [self.someone()] * self.maybe(0.3),
            "squad": self.maybe(),
            "secret": self.maybe(0.1),
        }

    def some_traits(self):
        return [{"trait": kind, "turn": self.maybe(0.3)} for kind in self.few(KINDS)]

    def opening(self):
        pick, who = self.pick, self.someone()
        if self.maybe(0.35):
            return "check.roll", self.some_technique()
        if self.maybe(0.35):
            return "check.roll", self.some_attack()
        if self.maybe(0.25):
            called = (
                {"character": who} if self.maybe() else {"characters": [who, self.someone()], "contest": self.maybe()}
            )
            return "check.call", called | {"tn": pick.randint(1, 4), "concealed": self.maybe(0.8)} | {
                "action": pick.choice([None, *ACTIONS])
            }
        if self.maybe(0.25):
            return "strike.inflict", {"character": who, "severity": pick.randrange(18), "razor_edged": self.maybe()}
        return "check.roll", {
            "character": who,
            "ring": pick.choice(RINGS),
            "skill": pick.choice([None, "fitness"]),
            "tn": pick.choice([None, None, 1, 3, "vigilance"]),
            "target": self.someone(),
            "item": pick.choice([None, "katana"]),
            "assist": [self.someone()] * self.maybe(0.2),
            "seize": self.maybe(0.3),
            "traits": self.some_traits(),
            "secret": self.maybe(0.2),
            "action": pick.choice([None, None, "initiative", *ACTIONS]),
        }

    def anything(self):
        pick, who, roll = self.pick, self.someone(), self.some("rolls")
        return pick.choice(
            [
                ("check.default_tn", {"tn": pick.randint(1, 4), "concealed": self.maybe(0.8)}),
                ("check.roll", {"character": who, "ring": "air", "roll": roll, "tn": pick.choice([None, 1, 2, 3])}),
                (pick.choice(["check.keep", "check.reroll"]), {"roll": roll, "dice": self.few(range(5), 4)}),
                ("check.traits", {"roll": roll, "traits": self.some_traits(), "exploit": self.few(KINDS[::2])}),
                ("check.modify", {"roll": roll, "reason": "A ruling", "remove": self.few(range(4)), "tn": 2}),
                ("void.parry", {"roll": roll, "weapon": "katana"}),
                ("void.ability", {"character": who, "ability": pick.choice([*ABILITIES, CALMING_BREATH])}),
                (
                    "ability.tell",
                    {"character": who, "ability": "curse", "effect": {"type": pick.choice(["damage", "none"])}},
                ),
                ("check.channel", {"roll": roll, "dice": self.few(range(3))}),
                ("check.absorb", {"roll": roll, "character": who}),
                ("harm.heal", {"characters": [who, self.someone()], "amount": 2, "roll": roll}),
                ("complication.offer", {"character": who, "text": "A rival"}),
                ("strife.adjust", {"character": who, "set": pick.choice([0, 9])}),
                ("strife.unmask", {"character": who}),
                ("fatigue.adjust", {"character": who, "add": pick.randint(-6, 6)}),
                (
                    "condition.set",
                    {"character": who, "condition": pick.choice(get_args(Condition)), "on": self.maybe(0.7)},
                ),
                (
                    "condition.set",
                    {
                        "character": who,
                        "condition": pick.choice(["bleeding", "enraged", "burning", "afflicted"]),
                        "on": True,
                    },
                ),
                ("harm.deal", {"character": who, "damage": pick.randrange(8), "deadliness": pick.randrange(8)}),
                (pick.choice(["void.undefended", "void.wake"]), {"character": who}),
                ("check.opportunity", {"roll": roll, "use": pick.choice(list(USES)), "target": who, "ring": "air"}),
                ("settings.set", {"apply_harm": self.maybe(0.8), "players_harm_players": self.maybe(0.8)}),
                ("settings.set", {"complications_per_session": pick.choice([None, 1, 2])}),
                ("stance.set", {"character": who, "ring": pick.choice(RINGS)}),
                ("scene.conflict", {"on": self.maybe(0.8)}),
                ("settings.set", {"concealed_point": pick.choice(["before", "after"]), "vigilance_pays": self.maybe()}),
                ("settings.set", {"players_modify_dice": self.maybe(), "void_reset": pick.choice(["keep", "start"])}),
            ]
        )

    def choices_for(self, move, character):
        pick = self.pick
        match move["name"]:
            case "check.roll":
                return {"ring": move["args"].get("ring") or pick.choice(RINGS)}
            case "check.correct":
                return {"tn": pick.randint(1, 4)}
            case "check.opportunity":
                offered = {"target": move.get("targets"), "ring": move.get("rings")}
                offered["amount"] = range(1, move.get("max", 0) + 1)
                return {"reason": "A flourish"} | {name: pick.choice(each) for name, each in offered.items() if each}
            case "check.keep" | "check.reroll" | "check.channel":
                return {"dice": pick.sample(move["dice"], pick.randint(move["min"], move["max"]))}
            case "void.parry":
                return {"weapon": pick.choice(move["weapons"])}
            case "check.modify":
                return {"reason": "A kata", "add": [{"kind": "skill", "kept": self.maybe()}]}
            case "check.traits":
                return self.trait_to_add(move["args"]["roll"], character)
        return {}

    def trait_to_add(self, roll, character):
        if self.table.points(character):
            return {"exploit": [self.pick.choice(KINDS[::2])]}
        applied = {each.trait: each for each in self.table.state.rolls[roll].traits}
        unused = [{"trait": kind} for kind in KINDS if kind not in applied]
        invertible = [
            {"trait": kind, "turn": True} for kind in KINDS[::2] if kind in applied and not applied[kind].turned
        ]
        return {"traits": [self.pick.choice(unused + invertible)]}

    def next_step(self, roll):
        steps = {"check.roll", "check.reroll", "check.keep", "hit.land"}
        if roll["step"] == "called" and roll.get("barred"):  # Nobody can answer it, as when its character is dead.
            steps = {"gm.discard"}
        return next((move for move in roll["moves"] if move["name"] in steps), None)

    def listed_moves(self):
        yield from super().listed_moves()
        for character in self.table.state.characters:
            for move in self.held[self.seat_of(character)]["characters"][character].get("moves", ()):
                yield move, character

    @invariant()
    def fatigue_never_falls_below_zero(self):
        assert all(character.fatigue >= 0 for character in self.table.state.characters.values())

    @invariant()
    def every_barred_move_is_refused(self):
        view = self.held[self.table.gm]
        for entry in (*view["rolls"].values(), *view["characters"].values()):
            for move in entry.get("barred", ()):
                choices = {"void.parry": {"weapon": "katana"}, "check.roll": {"ring": "air"}}.get(move["name"], {})
                assert isinstance(
                    self.outcome(self.table.state, self.table.gm, move["name"], choices | move["args"]), Refusal
                )

    def twins(self, seat, name, args):
        table, state = self.table, self.table.state
        players = (table.ana, table.ben, table.sam)
        if name != "fatigue.adjust":  # Lowering a fatigue of 0 is no action at all.
            yield Twin(with_other_fatigue(state), players, while_alike=all_conditions)
        if name == "gm.reveal":
            return
        check = state.rolls.get(args.get("roll"))
        sets_tn = args.get("concealed") or (
            name in {"check.modify", "check.correct"} and "tn" in args and check and check.concealed
        )
        other_args = args | {"tn": args["tn"] + 1} if sets_tn else args
        yield Twin(with_other_secrets(state), players, other_args, while_alike=what_rolls_did)


def what_rolls_did(state):
    """A concealed TN may rightly change a success, and what its effect does to those whom players can see."""
    results = {check.id: (check.outcome.success, check.place) for check in state.rolls.values() if check.outcome}
    seen = {
        key: (each.fatigue, each.strife, each.defence) if each.kind == "pc" else None
        for key, each in state.characters.items()
    }
    tags = {key: (each.tags, state.sheets[key].weapons) for key, each in state.characters.items()}
    return results, seen, tags, all_conditions(state), sorted(state.rolls)


def all_conditions(state):
    return {key: conditions_of(character, state.sheets[key]) for key, character in state.characters.items()}


def with_other_fatigue(state):
    """Each NPC is as incapacitated as before, but is nearer to it or further past it."""
    changes = {}
    for character in state.characters.values():
        sheet = state.sheets[character.id]
        if character.kind != "pc":
            further = character.fatigue != sheet.full_endurance
            changes["characters", character.id] = replace(character, fatigue=character.fatigue + 2 + further)
            changes["sheets", character.id] = replace(sheet, endurance=sheet.full_endurance + 2)
    return state.patched(changes)


def with_other_secrets(state):
    """Other concealed TNs, and on each NPC another vigilance and demeanor."""
    changes = {}
    for character in state.characters.values():
        if character.kind != "pc":
            changes["sheets", character.id] = replace(state.sheets[character.id], vigilance=3, demeanor={"fire": 1})
    for check in state.rolls.values():
        if not check.concealed:
            continue
        called = replace(check, call_tn=check.call_tn and check.call_tn + 1)
        other = replace(called, tn=check.tn + 1)
        if check.outcome:
            real = check.outcome
            outcome = outcome_of(other, in_conflict=False)
            other = replace(other, outcome=replace(outcome, strife=real.strife, effects=real.effects))
        ends_alike = not check.outcome or other.outcome.success == check.outcome.success
        changes["rolls", check.id] = other if ends_alike else called
    if state.table.default_concealed:
        changes["table", ""] = replace(state.table, default_tn=state.table.default_tn + 1)
    return state.patched(changes)


TestVoidPlay = VoidPlay.TestCase
TestVoidPlay.settings = SEEDED
