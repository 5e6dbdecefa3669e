"""Views, kept current. An entry is built once for the public, and again for each insider who asks for it."""

from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

import orjson

from croupier.engine.model.state import TABLE, AnyState, Key
from croupier.engine.model.values import Json
from croupier.engine.render.entries import entry_view
from croupier.engine.render.staleness import live_rolls, stale_keys
from croupier.engine.rules.rolls import aged_out
from croupier.engine.views.sight import GM, PUBLIC, Sight

# Entries as JSON. None is one that has left the view.
Entries = tuple[tuple[Key, bytes | None], ...]


class _Built(NamedTuple):
    """One entry as JSON, or None for those who do not get it."""

    public: bytes | None
    insiders: Collection[str]  # The audiences who may get something else.
    private: dict[str, bytes | None]  # For those of them who have asked.


_NOTHING = _Built(None, (), {})


class ViewCache:
    def __init__(self, state: AnyState) -> None:
        self.state = state
        self._aged = aged_out(state)
        self._live = live_rolls(state, {}, state.rolls)
        self._built: dict[Key, _Built] = {}

    def entry(self, key: Key, audience: str) -> bytes | None:
        public, insiders, private = self.built(key)
        if audience not in insiders:
            return public
        if audience not in private:
            sight = Sight(self.state.characters, audience)
            own = entry_view(self.state, key, sight)
            private[audience] = next((each for each in (public, *private.values()) if each == own), own)  # One copy.
            if GM not in sight.insiders:  # This player was refused nothing, so a GM gets the same.
                private.setdefault(GM, private[audience])
        return private[audience]

    def built(self, key: Key) -> _Built:
        if built := self._built.get(key):
            return built
        aged = self._aged.get(key[1], ()) if key[0] == "rolls" else ()
        if PUBLIC in aged or self.state.entry(("characters", key[1]) if key[0] == "uses" else key) is None:
            return _NOTHING
        sight = Sight(self.state.characters, PUBLIC)
        public = entry_view(self.state, key, sight)
        built = self._built[key] = _Built(public, (*sight.insiders, *aged), dict.fromkeys(aged))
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
        twin.state, twin._aged, twin._built, twin._live = self.state, self._aged, self._built, self._live
        return twin

    def advance(self, state: AnyState, changed: Collection[Key]) -> "ViewDiff":
        """Move on to `state`, which differs from the last in those entries alone. A copy stays as it was."""
        before, self.state = self.copy(), state
        self._live = live_rolls(state, self._live, [entry_id for section, entry_id in changed if section == "rolls"])
        stale = stale_keys(before.state, state, changed, before._live, self._live)
        if state.rolls is not before.state.rolls or TABLE in stale:  # Owners decide who has seen which secret roll.
            self._aged = aged_out(state)
            stale.update(("rolls", roll_id) for roll_id, _ in self._aged.items() ^ before._aged.items())
        self._built = self._built.copy()
        for key in stale:
            self._built.pop(key, None)
        return ViewDiff(before, self, changed, stale)


class ViewDiff:
    """What one action changed, as each audience sees it."""

    def __init__(self, before: ViewCache, after: ViewCache, changed: Collection[Key], stale: Collection[Key]) -> None:
        self.changed = changed  # The stored entries that differ, whoever sees them.
        self._before, self._after, self._stale = before, after, stale
        self._insiders: set[str] = set()
        self._seen: dict[str, Entries] = {}

    def build(self, audiences: Iterable[str]) -> Iterator[None]:
        """Prepare what those audiences get, an entry at a time."""
        if PUBLIC not in self._seen:
            entries = []
            for key in self._stale:
                old, new = self._before.built(key), self._after.built(key)
                self._insiders.update(old.insiders, new.insiders)
                if new.public != old.public:
                    entries.append((key, new.public))
                yield
            self._seen[PUBLIC] = tuple(entries)
        waiting = self._insiders.intersection(audiences).difference(self._seen)
        for audience in sorted(waiting, key=GM.__eq__):  # The GM last, who can often use what a player got.
            entries = []
            for key in self._stale:
                if (entry := self._after.entry(key, audience)) != self._before.entry(key, audience):
                    entries.append((key, entry))
                yield
            self._seen[audience] = tuple(entries)

    def entries(self, audience: str) -> Entries:
        if not self._seen or (audience in self._insiders and audience not in self._seen):
            list(self.build([audience]))
        return self._seen[audience if audience in self._insiders else PUBLIC]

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
