"""From what 0.1.0 and 0.2.0 stored to what 0.3.0 does."""

from croupier.engine.model.references import redirected, references
from croupier.engine.model.state import AnyState
from croupier.engine.model.values import Json
from croupier.engine.rules.removed import entries_with_ids


def upgrade_entry(game: str, section: str, entry: Json) -> None:
    if (game, section) == ("l5r", "rolls"):
        _upgrade_check(entry)


def upgrade_state(state: AnyState) -> AnyState:
    """0.1.0 left a removed character's id in rolls, where a later character with that id would inherit them."""
    named = {key for _, entry in entries_with_ids(state) for key in references(entry) if key[0] == "characters"}
    gone = sorted(key for key in named if key[1] not in state.characters and not key[1].startswith("removed."))
    for number, key in enumerate(gone):
        new_id = f"removed.0.{number}"
        state = state.patched({place: redirected(entry, key, new_id) for place, entry in entries_with_ids(state)})
    return state


def _upgrade_check(check: Json) -> None:
    is_called = check["step"] == "called"
    if is_called:
        check["call_tn"] = check["tn"]
    if not is_called or "strike" in check:
        check.setdefault("action", "other")
    if check.pop("in_stance", False) and "ring" in check:
        check["stance"] = check["ring"]
    if "item" in check and "damage" not in check["item"]:  # An ability was stored as an item with no damage.
        item = check.pop("item")
        check["technique"] = {"id": item["id"], "name": item["name"]}

    target, is_spared = check.pop("target", None), check.pop("against_another_player", False)
    if target:
        check["targets"] = [target]
        check["spared"] = [target] if is_spared else []
    for modifier in check.get("modifiers", ()):
        modifier["by"] = {"air_stance": target, "extra": None}.get(modifier["cause"], check["character"])

    check.pop("no_hit", None)
    if "hit" in check:
        fatigue = check["hit"].pop("fatigue", 0)
        check["amounts"] = [fatigue] if check["hit"].get("landed") else []
