"""A message is a key into the catalogue, with params. Each reader's client words it in their own language."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any, Literal, TypedDict

from msgspec import Struct

from croupier.text.catalogue import flattened, read_catalogue

Language = Literal["en", "fr", "es", "it", "pt-BR"]

_SINGULAR = {"fr": (0, 1), "pt-BR": (0, 1)}  # As `Intl.PluralRules` has it, so that a search finds what is shown.

_LITERAL = (str, int)  # Params that read the same in every language.

_game_folders: list[Path] = []


class Message(Struct, frozen=True, gc=False):
    key: str
    params: dict[str, Any]  # Each is a `Param`, which as a recursive type msgspec cannot describe.

    def in_language(self, language: Language = "en") -> str:
        sentences, params = _sentences(language), self.params
        if (sentence := sentences.get(self.key)) is None:
            plural = "one" if params.get("count") in _SINGULAR.get(language, (1,)) else "other"
            sentence = sentences[f"{self.key}.{plural}"]
        if not params:
            return sentence
        words = params.copy()
        for name, value in params.items():
            if isinstance(value, Message):
                words[name] = value.in_language(language)
            elif not isinstance(value, _LITERAL):
                words[name] = _List(value, language)
        return sentence.format_map(words)

    __str__ = in_language


Param = str | int | Message | Sequence["Param"]


class Worded(TypedDict):
    text: str
    key: str
    params: dict[str, Any]


def say(key: str, /, **params: Param) -> Message:
    """A param named `count` chooses the plural."""
    return Message(key, params)


def arg(path: str) -> Message:
    """An arg's name. English quotes it for programs, and a screen shows the label of its control instead."""
    return say("labels.field", path=path)


def worded(message: Message) -> Worded:
    return {"text": str(message), "key": message.key, "params": message.params}


def is_key(key: str) -> bool:
    return key in _sentences("en")


def add_game_text(folder: Path) -> None:
    _game_folders.append(folder)
    _sentences.cache_clear()


@cache
def _sentences(language: Language) -> dict[str, str]:
    own = dict(flattened(read_catalogue(language, _game_folders)))
    return own if language == "en" else _sentences("en") | own


class _List:
    """`{names}` reads "a, b and c", and `{names:series}` reads "a, b, c"."""

    def __init__(self, items: Sequence[Param], language: Language) -> None:
        self._items = [item if type(item) is str else _worded(item, language) for item in items]
        self._language: Language = language

    def __format__(self, style: str) -> str:
        if style == "series" or len(self._items) < 2:
            return ", ".join(self._items)
        *others, last = self._items
        return _sentences(self._language)["labels.list"].format(others=", ".join(others), last=last)


def _worded(value: Param, language: Language) -> str:
    if isinstance(value, Message):
        return value.in_language(language)
    return format(value if isinstance(value, _LITERAL) else _List(value, language))
