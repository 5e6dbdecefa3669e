"""Who may see what. Every view and event is built by asking a `Sight`, and lists only what it allows."""

from collections import ChainMap
from collections.abc import Callable, Iterable, Mapping

from msgspec import Struct

from croupier.engine.model.entries import Character, Role, Roll
from croupier.engine.model.sealed import Sealed
from croupier.text.message import Message, say

# An audience is a player's user id, or one of these two, which no id can be.
GM = "@gm"
PUBLIC = "@public"

SOMEONE = say("labels.someone")


class Viewer(Struct, frozen=True, gc=False):
    user: str
    role: Role

    @property
    def audience(self) -> str:
        if self.role == "player":
            return self.user
        return GM if self.role == "gm" else PUBLIC


THE_HOST = Viewer("@host", "gm")  # Stands for the host in what they do to a table.


class Sight:
    """Answers for one audience. It notes what it granted, and as `insiders` who would have got another answer."""

    __slots__ = ("audience", "characters", "granted", "insiders")

    def __init__(self, characters: Mapping[str, Character], audience: str) -> None:
        self.characters = characters
        self.audience = audience
        self.granted: dict[tuple[str, str], None] = {}  # (question, subject), in order.
        self.insiders: set[str] = set()

    def including(self, removed: Mapping[str, Character]) -> "Sight":
        """This sight, able to name those removed characters too."""
        return _WithRemoved(self, removed) if removed else self

    @property
    def is_gm(self) -> bool:
        return self.is_among(())

    def is_among(self, users: Iterable[str]) -> bool:
        """Whether this is a GM or one of those players."""
        if self.audience == GM or self.audience in users:
            return True
        self.insiders.add(GM)
        self.insiders.update(users)
        return False

    def owns(self, *character_ids: str) -> bool:
        """Whether this audience owns any of them."""
        if granted := self._is_owner(character_ids):
            self.granted["owns", ",".join(character_ids)] = None
        return granted

    def knows(self, character_id: str) -> bool:
        character = self.characters.get(character_id)
        if granted := (character is not None and not character.hidden) or self._is_owner((character_id,)):
            self.granted["knows", character_id] = None
        return granted

    def sees_points(self, character_id: str) -> bool:
        character = self.characters.get(character_id)
        public = character is not None and character.is_player_character and not character.hidden
        if granted := public or self._is_owner((character_id,)):
            self.granted["sees_points", character_id] = None
        return granted

    def sees_roll(self, roll: Roll | None) -> bool:
        return roll is None or not roll.secret or self.owns(*roll.cast)

    def unseals(self, sealed: Sealed) -> bool:
        """Whether this is the player who sealed it. A GM's own stays sealed too, since all GMs are one audience."""
        self.insiders.add(GM if self.audience == sealed.by else sealed.by)
        return self.audience == sealed.by

    def name(self, character_id: str) -> str | Message:
        known = self.knows(character_id) and character_id in self.characters
        return self.characters[character_id].name if known else SOMEONE

    def alias(self, character_id: str, place: int = 0) -> str:
        """The id, or a stand-in that tells nothing but the character's place in a roll."""
        return character_id if self.knows(character_id) else f"someone.{place}"

    def still_grants(self, grant: str, seq: int | None = None) -> bool:
        """Whether what was granted at `seq` still holds. It does if the character has since been removed."""
        question, _, subject = grant.partition(":")
        character_ids = subject.split(",")
        for character in map(self.characters.get, character_ids):
            if character is None or (seq is not None and character.since > seq):
                return True
        return bool(_QUESTIONS[question](self, *character_ids))

    def _is_owner(self, character_ids: Iterable[str]) -> bool:
        found = self.characters
        return self.is_among([user for each in character_ids if each in found for user in found[each].owners])


class _WithRemoved(Sight):
    __slots__ = ("_sight",)

    def __init__(self, sight: Sight, removed: Mapping[str, Character]) -> None:
        super().__init__(ChainMap(sight.characters, removed), sight.audience)  # type: ignore[arg-type]  # Only read.
        self._sight, self.granted, self.insiders = sight, sight.granted, sight.insiders

    def is_among(self, users: Iterable[str]) -> bool:
        return self._sight.is_among(users)


_QUESTIONS: dict[str, Callable[..., bool]] = {
    "owns": Sight.owns,
    "knows": Sight.knows,
    "sees_points": Sight.sees_points,
}
