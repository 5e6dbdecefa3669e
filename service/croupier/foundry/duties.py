"""Which Foundry browser posts the chat cards, and which updates each actor."""

from collections.abc import Sequence

from croupier.engine.model.state import AnyState
from croupier.engine.model.values import Json
from croupier.tables.presence import Present


def duties_of(state: AnyState, everyone: Sequence[Present]) -> dict[str, Json]:
    """For each Foundry connection: whether it posts the chat cards, and whose actors it keeps in step.

    Every process reaches the same answer from the same presence, which expires, and so serves as the lease.
    """
    seated = [each for each in everyone if each.in_foundry and not each.is_waiting and each.user in state.users]
    roles = {each.connection: state.users[each.user].role for each in seated}
    seated.sort(key=lambda each: (roles[each.connection] != "gm", each.since, each.connection))
    found: dict[str, Json] = {each.connection: {"scribe": each is seated[0], "mirror": []} for each in seated}
    for character_id, character in sorted(state.characters.items()):
        for each in seated:
            role = roles[each.connection]
            if role == "gm" or (role == "player" and each.user in character.owners):
                found[each.connection]["mirror"].append(character_id)
                break
    return found
