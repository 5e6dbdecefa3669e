"""Writes the browser's `wire.d.ts` and `constants.mjs` files from the service's code: `python -m tests.wire_types`."""

import importlib
import json
import sys
from pathlib import Path

from msgspec import NODEFAULT, Struct, inspect

import croupier.gateway.server
from croupier.engine.intents.catalog import intents_of
from croupier.engine.rules.events import Event
from croupier.engine.views.shapes import View
from croupier.games.catalog import GAMES

PACKAGE = Path(croupier.__file__).parent
HEADER = "// Generated from the service's code by `python -m tests.wire_types`. Do not edit.\n"
PLAIN = {
    inspect.IntType: "number",
    inspect.FloatType: "number",
    inspect.StrType: "string",
    inspect.BoolType: "boolean",
    inspect.NoneType: "null",
    inspect.AnyType: "unknown",
    inspect.RawType: "unknown",
}


def subclasses(base):
    for each in base.__subclasses__():
        yield each
        yield from subclasses(each)


def game_of(cls):
    path = Path(sys.modules[cls.__module__].__file__)
    return next((game for game in GAMES.values() if path.is_relative_to(game.folder)), None)


class Declarations:
    """The interfaces of one game, or with None those that all games share."""

    def __init__(self, game, roots, intents):
        self.game = game
        self.classes = {}
        self.interfaces = {}
        for cls in roots:
            self.name(cls)
        lines = "".join(f'  "{name}": {self.input(inspect.type_info(each.args))};\n' for name, each in intents)
        self.interfaces["Intents"] = f"export interface Intents {{\n{lines}}}\n"

    def text(self):
        body = "\n".join(text for _, text in sorted(self.interfaces.items()))
        imports = 'import type * as core from "../../../web/client/wire.js";\n' if "core." in body else ""
        return f"{HEADER}{imports}\n{body}"

    def name(self, cls):
        if game_of(cls) is not self.game:
            return f"core.{cls.__name__}"
        if cls.__name__ not in self.classes:
            self.classes[cls.__name__] = cls
            self.interfaces[cls.__name__] = self.interface(cls)
        assert self.classes[cls.__name__] is cls, f"two structs are called {cls.__name__}"
        return cls.__name__

    def interface(self, cls):
        base = cls.__base__
        inherits = issubclass(base, Struct) and base.__struct_fields__
        own = [field for field in inspect.type_info(cls).fields if not inherits or field.name in cls.__annotations__]
        lines = "".join(f"  {line};\n" for field in own for line in self.members(cls, field))
        return f"export interface {cls.__name__}{f' extends {self.name(base)}' if inherits else ''} {{\n{lines}}}\n"

    def members(self, cls, field):
        if cls is Event and field.name == "message":
            return ["text: string", "key?: string", 'params?: Message["params"]']
        is_unset = field.default is NODEFAULT and field.default_factory is NODEFAULT  # How msgspec reports UNSET.
        optional = not field.required and (cls.__struct_config__.omit_defaults or is_unset)
        kind = self.type(field.type)
        if optional and field.default is None:
            kind = kind.removesuffix(" | null")
        return [f"{field.encode_name}{'?' * optional}: {kind}"]

    def input(self, info):
        """A type that a page sends. Its structs are written in place, and a field with a default is optional."""
        if not isinstance(info, inspect.StructType):
            return self.type(info, self.input)
        fields = [f"{each.encode_name}{'?' * (not each.required)}: {self.input(each.type)}" for each in info.fields]
        return f"{{ {'; '.join(fields)} }}" if fields else "Record<string, never>"

    def type(self, info, inner=None):
        inner = inner or self.type
        match info:
            case inspect.StructType():
                return self.name(info.cls)
            case inspect.UnionType():
                return " | ".join(sorted(dict.fromkeys(map(inner, info.types)), key="null".__eq__))
            case inspect.LiteralType():
                return " | ".join(map(json.dumps, info.values))
            case inspect.DictType():
                return f"Record<string, {inner(info.value_type)}>"
            case inspect.TupleType():
                return f"[{', '.join(map(inner, info.item_types))}]"
            case inspect.CollectionType():
                item = inner(info.item_type)
                return f"({item})[]" if " | " in item else f"{item}[]"
            case inspect.Metadata():
                return inner(info.type)
        return PLAIN[type(info)]


def constants(game):
    """The `CONSTANTS` of a game's `browser_constants.py`, each as an export."""
    module = importlib.import_module(f"croupier.games.{game.folder.name}.browser_constants")
    exports = (
        f"export const {name} = /** @type {{const}} */ ({json.dumps(value, ensure_ascii=False)});\n"
        for name, value in module.CONSTANTS.items()
    )
    return HEADER + "\n" + "".join(exports)


def generated():
    """The text of each file, by its path."""
    views = [cls for cls in subclasses(View) if cls.__module__.startswith("croupier.")]
    games = [game for game in GAMES.values() if game.folder.is_relative_to(PACKAGE)]
    common = [pair for pair in intents_of(games[0]).items() if all(pair in intents_of(each).items() for each in games)]
    shared = Declarations(None, [cls for cls in views if not game_of(cls)], common)
    files = {PACKAGE / "web/client/wire.d.ts": shared.text()}
    for game in games:
        roots = [game.sheet_type, game.settings_type, *(cls for cls in views if game_of(cls) is game)]
        own = [pair for pair in intents_of(game).items() if pair not in common]
        files[game.folder / "controls/wire.d.ts"] = Declarations(game, roots, own).text()
        if (game.folder / "browser_constants.py").exists():
            files[game.folder / "controls/constants.mjs"] = constants(game)
    return files


if __name__ == "__main__":
    for path, text in generated().items():
        path.write_text(text)
