from collections import Counter

from croupier.engine.render import cache as view_cache
from croupier.engine.views.sight import GM, PUBLIC
from tests.games.table import Table
from tests.support import has, samurai


def test_an_entry_is_built_once_for_all_outsiders_and_only_for_the_insiders_who_ask(monkeypatch):
    table = Table("l5r")
    table.put("aki", samurai(), *(f"owner{number}" for number in range(50)))
    built, entry_view = Counter(), view_cache.entry_view
    monkeypatch.setattr(view_cache, "entry_view", lambda *args: built.update([args[1][0]]) or entry_view(*args))

    views = view_cache.ViewCache(table.state)
    for audience in (PUBLIC, "ana", "ben"):
        assert not views.whole(audience)["sheets"]
    has(built, sheets=1, characters=1)
    assert views.entry(("sheets", "aki"), GM) is views.entry(("sheets", "aki"), "owner7")
    has(built, sheets=3)

    built.clear()
    table.gm.do("sheet.edit", character="aki", sheet={"composure": 3})
    changes = views.diff_to(table.state, table.decisions[-1].changes)
    assert not built
    assert ["sheets" in changes.of(audience) for audience in ("ana", "ben", GM, GM)] == [False, False, True, True]
    has(built, sheets=2)
