"""What is stored is read leniently, and written back whole."""

import orjson
import pytest

from croupier.tables.stored_form import UnreadableEntry, decode_state, encode_state
from tests.games.table import mikado, rokugan


def reloaded(table, edits):
    stored = {field: orjson.loads(entry) for field, entry in encode_state(table.state).items()}
    edits(stored)
    table.state = decode_state({field: orjson.dumps(entry) for field, entry in stored.items()})


def stored(table, field):
    return orjson.loads(encode_state(table.state)[field])


def test_fields_and_sections_of_a_later_release_outlast_play():
    def edits(fields):
        fields["table/"]["settings"] = {"paused": False, "weather": "rain"}
        fields["characters/aki"]["mood"] = {"today": [1, 2]}
        fields["sheets/aki"]["weapons"]["katana"]["smith"] = "Kaiu"
        fields["maps/first"] = {"size": 3}

    table = rokugan()
    reloaded(table, edits)
    table.set(physical_dice=True)
    table.ana.do("points.spend", character="aki")
    table.ana.do("sheet.edit", character="aki", sheet={"skills": {"games": 1}})
    assert stored(table, "table/")["settings"]["weather"] == "rain"
    assert (stored(table, "characters/aki")["mood"], stored(table, "characters/aki")["points"]) == (
        {"today": [1, 2]},
        1,
    )
    assert stored(table, "sheets/aki")["weapons"]["katana"]["smith"] == "Kaiu"
    assert stored(table, "maps/first") == {"size": 3}
    assert "Kaiu" not in str(table.gm.view)


def test_a_new_character_does_not_inherit_the_unknown_fields_of_a_removed_one():
    table = rokugan()
    reloaded(table, lambda fields: fields["characters/aki"].update(mood="grim"))
    sheet = table.gm.view["sheets"]["aki"]
    table.gm.do("character.remove", character="aki")
    table.put("aki", sheet)
    assert "mood" not in stored(table, "characters/aki")


def test_a_value_past_todays_bounds_is_read_as_it_was_stored():
    table = rokugan()
    reloaded(table, lambda fields: fields["sheets/aki"]["rings"].update(fire=99))
    assert table.ana.view["sheets"]["aki"]["rings"]["fire"] == 99
    assert "`sheet.rings.fire`" in table.ana.refused(
        "invalid", "sheet.edit", character="aki", sheet={"rings": table.ana.view["sheets"]["aki"]["rings"]}
    )


def test_a_value_of_another_shape_is_damage():
    with pytest.raises(UnreadableEntry, match="characters/aya"):
        reloaded(mikado(), lambda fields: fields["characters/aya"].update(points="three"))
