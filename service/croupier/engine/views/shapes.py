"""The shapes of what clients see in every game. A game's own fields are sent in the same object, after these."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from croupier.engine.model.entries import Period, Role, Settings
from croupier.engine.model.values import Json
from croupier.text.message import Message


class View(Struct, frozen=True, omit_defaults=True, gc=False):
    """Something that is sent to clients, whose types are generated from it. A field at its default is left out."""


class Labelled(View, frozen=True):
    """Words for a player: in English, and as a key with params. Build one with `**worded(message)`."""

    text: str
    key: str
    params: Json


class Move(View, frozen=True):
    """A legal intent: the characters who may make it, and the args that are fixed. A subclass adds its choices."""

    name: str
    who: Sequence[str] | Literal["gm"]
    args: dict[str, str | int | bool]
    cost: int


class TableView(View, frozen=True):
    id: str
    name: str
    game: str
    title: str
    title_label: Message
    currency: str
    currency_label: Message
    kinds: tuple[str, ...]
    session: int
    scene: int
    settings: Settings


class CharacterView(View, frozen=True):
    id: str
    name: str
    kind: str
    group: str | None = None
    in_scene: bool = True


class PortraitView(View, frozen=True):
    image: str


class SavedView(View, frozen=True):
    id: str
    character: str
    name: str
    intent: str
    args: Json


class PointsView(View, frozen=True):
    """More of a character, for those who see their points."""

    owners: tuple[str, ...]
    hidden: bool
    points: int
    max_points: int | None


class UseView(View, frozen=True):
    name: str
    key: str
    params: Json
    per: Period | None
    left: int | None
    move: Move | None


class RollView(View, frozen=True):
    id: str
    step: str
    secret: bool
    open: bool
    opened: int | None
    closed: int | None
    rollers: list[str]
    waiting_on: list[str]
    moves: list[Move]


class OfferView(View, frozen=True):
    id: str
    kind: str
    character: str
    text: str | None
    amount: int | None
    moves: list[Move]
    by: str | None = None
    by_name: str | Message | None = None


class TallyView(View, frozen=True):
    id: str
    name: str
    value: int
    goal: int | None = None
    hidden: bool = False  # This and the following are for a GM.
    secret_goal: bool = False
    counted: tuple[str, ...] = ()


class DeviceView(View, frozen=True):
    id: str
    label: str
    created: str


class UserView(View, frozen=True):
    id: str
    name: str
    role: Role
    revoked: bool | None = None  # This and the following are for a GM.
    devices: list[DeviceView] | None = None
    review_access: bool = False
