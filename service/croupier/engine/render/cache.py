"""Views, kept current. An entry is drawn when someone needs it, once for all who see it alike."""

from collections.abc import Collection, Iterable, Iterator, Mapping

import orjson

from croupier.engine.model.sealed import Sealed
from croupier.engine.model.state import TABLE, AnyState, Character, Key
from croupier.engine.model.values import Json
from croupier.engine.render.entries import entry_view
from croupier.engine.rules.game import game_of
from croupier.engine.rules.rolls import aged_out
from croupier.engine.views.sight import GM, PUBLIC, Sight

# Entries as JSON. None is one that has left the view.
Entries = tuple[tuple[Key, bytes | None], ...]

# An entry as JSON, the audiences who would see more, and the only ones who see this much (None is all the others).
_Built = tuple[bytes | None, Collection[str], Collection[str] | None]

_NOTHING: _Built = None, (), None
_OF_A_CHARACTER = ("characters", "sheets", "uses")


class _TracedSight(Sight):
    """Also notes who else would have been granted all that this audience was."""

    __slots__ = ("equals",)

    def __init__(self, characters: Mapping[str, Character], audience: str) -> None:
        super().__init__(characters, audience)
        self.equals: set[str] | None = None

    def is_among(self, users: Iterable[str]) -> bool:
        if granted := super().is_among(users):
            group = {GM, *users}
            self.equals = group if self.equals is None else self.equals & group
        return granted

    def unseals(self, sealed: Sealed) -> bool:
        if granted := super().unseals(sealed):
            self.equals = {self.audience}
        return granted


class ViewCache:
    def __init__(self, state: AnyState) -> None:
        self.state = state
        self._aged = aged_out(state)
        self._builds: dict[Key, tuple[_Built, ...]] = {}
        self._live = {roll.id: roll.depends_on for roll in state.rolls.values() if roll.is_live}

    def entry(self, key: Key, audience: str) -> bytes | None:
        return self.built(key, audience)[0]

    def built(self, key: Key, audience: str) -> _Built:
        if key[0] != "rolls" or (aged := self._aged.get(key[1])) is None:
            return self._build(key, audience)
        if PUBLIC in aged:
            return _NOTHING
        if audience in aged:
            return None, (), aged
        entry, others, only = self._build(key, audience)
        return entry, (*others, *aged), only

    def _build(self, key: Key, audience: str) -> _Built:
        builds = self._builds.get(key, ())
        for built in builds:
            _, others, only = built
            if audience not in others and (only is None or audience in only):
                return built
        state = self.state
        if state.entry(("characters", key[1]) if key[0] == "uses" else key) is None:
            return _NOTHING
        sight = _TracedSight(state.characters, audience)
        built = entry_view(state, key, sight), tuple(sight.insiders), sight.equals and tuple(sight.equals)
        self._builds[key] = (*builds, built)
        return built

    def build(self, audience: str) -> Iterator[None]:
        """Prepare all that `whole` needs, an entry at a time."""
        for key in view_keys(self.state):
            self.entry(key, audience)
            yield

    def whole(self, audience: str) -> Json:
        """The view, with each entry already encoded, for `orjson.dumps`."""
        entries = ((key, entry) for key in view_keys(self.state) if (entry := self.entry(key, audience)))
        return {section: {} for section in self.state.section_names} | by_section(entries)

    def copy(self) -> "ViewCache":
        twin = ViewCache.__new__(ViewCache)
        twin.state, twin._aged, twin._builds, twin._live = self.state, self._aged, self._builds, self._live
        return twin

    def advance(self, state: AnyState, changed: Collection[Key]) -> "ViewDiff":
        """Move on to `state`, which differs from the last in those entries alone. A copy stays as it was."""
        before = self.copy()
        self._builds, self._live = self._builds.copy(), self._live.copy()
        stale = self._stale_keys(state, changed)
        for key in stale:
            self._builds.pop(key, None)
        self.state, self._aged = state, aged_out(state)
        if (aged := self._aged) != before._aged:
            stale |= {("rolls", roll) for roll in (*aged, *before._aged) if aged.get(roll) != before._aged.get(roll)}
        return ViewDiff(before, self, changed, stale)

    def _stale_keys(self, after: AnyState, changed: Collection[Key]) -> set[Key]:
        """The entries that may look different after those changes. `Game.roll_moves` says what moves depend on."""
        stale = set(changed)
        involved: set[str] = set()
        all_live_rolls = can_pay_changed = identity_changed = False
        for section, entry_id in changed:
            if section == "rolls":
                involved.update(self._live.pop(entry_id, ()))
                if (roll := after.rolls.get(entry_id)) and roll.is_live:
                    self._live[entry_id] = roll.depends_on
                    involved.update(self._live[entry_id])
            elif section == "characters":
                involved.add(entry_id)
                old, new = self.state.characters.get(entry_id), after.characters.get(entry_id)
                if old and new and _identity(old) == _identity(new):
                    can_pay_changed |= bool(old.points) != bool(new.points)
                else:
                    stale.update((each, entry_id) for each in (*_OF_A_CHARACTER, "portraits"))
                    identity_changed = True
            elif section in _OF_A_CHARACTER:
                involved.add(entry_id)
                if section == "sheets":
                    stale.update((each, entry_id) for each in _OF_A_CHARACTER)
            elif section == "table" or section in game_of(after).sections:
                all_live_rolls = True
                if self.state.table.settings != after.table.settings:
                    stale.update(("uses", character_id) for character_id in after.characters)
        if identity_changed:
            stale.add(TABLE)
            stale.update(
                (each, other)
                for each in ("characters", "rolls", "offers", "saved", *after.own)
                for other in after.section(each)
            )
        for roll_id, rollers in self._live.items():
            is_open_to_all = can_pay_changed and after.rolls[roll_id].invites_outsiders
            if all_live_rolls or is_open_to_all or not involved.isdisjoint(rollers):
                stale.add(("rolls", roll_id))
        return stale


class ViewDiff:
    """What one action changed, as each audience sees it."""

    def __init__(self, before: ViewCache, after: ViewCache, changed: Collection[Key], keys: Collection[Key]) -> None:
        self.changed = changed  # The stored entries that differ, whoever sees them.
        self._before = before
        self._after = after
        self._keys = keys
        self._seen: dict[str, Entries] = {}

    def build(self, audiences: Iterable[str]) -> Iterator[None]:
        """Prepare what those audiences get, an entry at a time, and once for all who get the same."""
        waiting = set(audiences)
        while waiting:
            audience = waiting.pop()
            alike, entries = waiting.copy(), []
            for key in self._keys:
                old, new = self._before.built(key, audience), self._after.built(key, audience)
                if new[0] != old[0]:
                    entries.append((key, new[0]))
                for _, others, only in (old, new):
                    alike.difference_update(others)
                    if only is not None:
                        alike.intersection_update(only)
                yield
            self._seen |= dict.fromkeys((audience, *alike), tuple(entries))
            waiting -= alike

    def entries(self, audience: str) -> Entries:
        if audience not in self._seen:
            list(self.build([audience]))
        return self._seen[audience]

    def of(self, audience: str) -> Json:
        return by_section(self.entries(audience))


def by_section(entries: Iterable[tuple[Key, bytes | None]]) -> Json:
    view: Json = {}
    for (section, entry_id), entry in entries:
        value = None if entry is None else orjson.Fragment(entry)
        if section == "table":
            view[section] = value
        else:
            view.setdefault(section, {})[entry_id] = value
    return view


def view_keys(state: AnyState) -> Iterator[Key]:
    yield from (key for key in state.keys() if key[0] != "uses")  # noqa: SIM118 (not a dict)
    yield from (("uses", character_id) for character_id in state.characters)


def _identity(character: Character) -> object:
    return character.name, character.kind, character.hidden, character.owners, character.in_scene
