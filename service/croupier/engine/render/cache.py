"""Views, kept current. An entry is built once for the public, and again for each insider who asks for it."""

from collections.abc import Collection, Iterable, Iterator

import orjson
from msgspec import Struct

from croupier.engine.model.state import TABLE, AnyState, Key
from croupier.engine.model.values import Json
from croupier.engine.render.entries import entry_view
from croupier.engine.render.staleness import LiveRolls, live_rolls, stale_keys
from croupier.engine.rules.rolls import Aged, aged_out
from croupier.engine.views.sight import GM, PUBLIC, Sight

# Entries as JSON. None is one that has left the view.
Entries = tuple[tuple[Key, bytes | None], ...]


class _Built(Struct, frozen=True, gc=False):
    """One entry as JSON, or None for those who do not get it."""

    public: bytes | None
    insiders: Collection[str]  # The audiences who may get something else.
    private: dict[str, bytes | None]  # For those of them who have asked.


_NOTHING = _Built(None, (), {})


class ViewCache:
    """The views of one state."""

    __slots__ = ("_aged", "_built", "_live", "state")

    def __init__(self, state: AnyState, aged: Aged | None = None, live: LiveRolls | None = None) -> None:
        self.state = state
        self._aged = aged_out(state) if aged is None else aged
        self._live = live_rolls(state, {}, state.keys()) if live is None else live
        self._built: dict[Key, _Built] = {}

    def entry(self, key: Key, audience: str) -> bytes | None:
        built = self.built(key)
        public, private = built.public, built.private
        if audience not in built.insiders:
            return public
        if audience not in private:
            sight = Sight(self.state.characters, audience)
            own = entry_view(self.state, key, sight)
            copies = [public, *private.values(), own]
            private[audience] = copies[copies.index(own)]  # Equal ones share their memory.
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

    def diff_to(self, state: AnyState, changed: Collection[Key]) -> "ViewDiff":
        """The step to `state`, which differs from this one in those entries alone. This cache stays as it is."""
        live = live_rolls(state, self._live, changed)
        stale = stale_keys(self.state, state, changed, self._live, live)
        aged = self._aged
        if state.rolls is not self.state.rolls or TABLE in stale:  # Owners decide who has seen which secret roll.
            aged = aged_out(state)
        if aged != self._aged:
            stale.update(("rolls", roll_id) for roll_id, _ in aged.items() ^ self._aged.items())
        return ViewDiff(self, ViewCache(state, aged, live), changed, stale)

    def take_over(self, earlier: "ViewCache", stale: Iterable[Key]) -> None:
        """Move what is not stale out of the earlier cache, which is far cheaper than to copy it."""
        kept, earlier._built = earlier._built, {}
        for key in stale:
            if key in kept:
                earlier._built[key] = kept.pop(key)
        kept.update(self._built)
        self._built = kept


class ViewDiff:
    """What one action changed, as each audience sees it."""

    __slots__ = ("_after", "_before", "_seen", "_stale", "changed", "insiders")

    def __init__(self, before: ViewCache, after: ViewCache, changed: Collection[Key], stale: Collection[Key]) -> None:
        self.changed = changed  # The stored entries that differ, whoever sees them.
        self.insiders: set[str] = set()  # Once it is built: the audiences who may get something else than the public.
        self._before, self._after, self._stale = before, after, stale
        self._seen: dict[str, Entries] = {}

    def build(self, audiences: Iterable[str]) -> Iterator[None]:
        """Prepare what those audiences get, an entry at a time."""
        if PUBLIC not in self._seen:
            entries = []
            for key in self._stale:
                old, new = self._before.built(key), self._after.built(key)
                self.insiders.update(old.insiders, new.insiders)
                if new.public != old.public:
                    entries.append((key, new.public))
                yield
            self._seen[PUBLIC] = tuple(entries)
        if not self.insiders:
            return
        waiting = self.insiders.intersection(audiences).difference(self._seen)
        for audience in sorted(waiting, key=GM.__eq__):  # The GM last, who can often use what a player got.
            entries = []
            for key in self._stale:
                if (entry := self._after.entry(key, audience)) != self._before.entry(key, audience):
                    entries.append((key, entry))
                yield
            self._seen[audience] = tuple(entries)

    def accept(self) -> ViewCache:
        """The views after the action, for when it has been stored."""
        self._after.take_over(self._before, self._stale)
        return self._after

    def entries(self, audience: str) -> Entries:
        if not self._seen or (audience in self.insiders and audience not in self._seen):
            list(self.build([audience]))
        return self._seen[audience if audience in self.insiders else PUBLIC]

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
