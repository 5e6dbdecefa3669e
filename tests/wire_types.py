"""Writes the browser's `wire.d.ts` files from the service's structs: `python -m tests.wire_types`."""

import json
import sys
from pathlib import Path

from msgspec import UNSET, Struct, inspect

import croupier.gateway.server
from croupier.engine.rules.events import Event
from croupier.engine.views.shapes import View
from croupier.games.catalog import GAMES

PACKAGE = Path(croupier.__file__).parent
HEADER = "// Generated from the service's structs by `python -m tests.wire_types`. Do not edit.\n"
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

    def __init__(self, game, roots):
        self.game = game
        self.classes = {}
        self.interfaces = {}
        for cls in roots:
            self.name(cls)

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
            return ["text: string", "key?: string", 'params?: Message["params"]']  # Those of 0.1.0 have only `text`.
        optional = not field.required and (cls.__struct_config__.omit_defaults or field.default is UNSET)
        kind = self.type(field.type)
        if optional and field.default is None:
            kind = kind.removesuffix(" | null")
        return [f"{field.encode_name}{'?' * optional}: {kind}"]

    def type(self, info):
        match info:
            case inspect.StructType():
                return self.name(info.cls)
            case inspect.UnionType():
                return " | ".join(sorted(dict.fromkeys(map(self.type, info.types)), key="null".__eq__))
            case inspect.LiteralType():
                return " | ".join(map(json.dumps, info.values))
            case inspect.DictType():
                return f"Record<string, {self.type(info.value_type)}>"
            case inspect.TupleType():
                return f"[{', '.join(map(self.type, info.item_types))}]"
            case inspect.CollectionType():
                item = self.type(info.item_type)
                return f"({item})[]" if " | " in item else f"{item}[]"
            case inspect.Metadata():
                return self.type(info.type)
        return PLAIN[type(info)]


def generated():
    """The text of each file, by its path."""
    views = [cls for cls in subclasses(View) if cls.__module__.startswith("croupier.")]
    files = {PACKAGE / "web/client/wire.d.ts": Declarations(None, [cls for cls in views if not game_of(cls)]).text()}
    for game in (game for game in GAMES.values() if game.folder.is_relative_to(PACKAGE)):
        roots = [game.sheet_type, game.settings_type, *(cls for cls in views if game_of(cls) is game)]
        files[game.folder / "controls/wire.d.ts"] = Declarations(game, roots).text()
    return files


if __name__ == "__main__":
    for path, text in generated().items():
        path.write_text(text)
