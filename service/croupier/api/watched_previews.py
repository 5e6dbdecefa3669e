"""The previews that one connection shows, so that it can be told when an action has changed one."""

from collections.abc import Collection, Generator

from croupier.engine.actions.previews import TracedPreview
from croupier.engine.model.state import Key
from croupier.engine.views.sight import Viewer
from croupier.tables.live import LiveTable

_MOST_WATCHED = 16


class WatchedPreviews(dict[str, TracedPreview | None]):
    """By the name that the client watches each under. None is one that the next action makes stale."""

    def watch(self, name: str, preview: TracedPreview | None) -> None:
        self.pop(name, None)
        self[name] = preview
        names = list(self)
        if len(names) > _MOST_WATCHED:
            self[names[-_MOST_WATCHED - 1]] = None
        if len(names) > 2 * _MOST_WATCHED:
            del self[names[0]]

    def stale_after(
        self, table: LiveTable, changed: Collection[Key], by: Viewer
    ) -> Generator[None, None, tuple[str, ...]]:
        """Steps that return the names of those whose answer the latest action has changed, and forget them.

        Each answer is worked out again, because a change alone would tell of entries that are hidden from the client.
        """
        stale = []
        for name, old in list(self.items()):
            if (old and not old.rests_on(changed, table.state)) or self.get(name) is not old:
                continue
            if old and (new := _if_unchanged(old, table, by)):
                self[name] = new
            else:
                self.pop(name, None)
                stale.append(name)
            yield
        return tuple(stale)


def _if_unchanged(old: TracedPreview, table: LiveTable, by: Viewer) -> TracedPreview | None:
    """The preview on the present table, if it gives the same answer."""
    if table.is_large and by.role == "gm":
        return None  # A GM's intent may take long there, so it is left to their next query, which runs in a thread.
    try:
        new = TracedPreview(table.state, by, old.intent, old.args, table.head.seq + 1)
    except Exception:
        return None  # A bug in a rule must not stop the update. The client asks again, and that logs it.
    return new if new.as_json() == old.as_json() else None
