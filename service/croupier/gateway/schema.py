"""`/protocol.json`: the JSON Schema of all that a client may send, made from the registries."""

from typing import Any

import msgspec

from croupier.api.dispatch import OPERATIONS
from croupier.engine.intents.catalog import intents_of
from croupier.engine.model.values import Json
from croupier.games.catalog import GAMES
from croupier.gateway.frames import PROTOCOL, Ask, Hello, Part


def protocol_schema() -> Json:
    shapes: list[Any] = [Hello, Ask, Part]
    described: list[Json] = []

    def describe(summary: str, roles: list[str], shape: Any) -> Json:
        shapes.append(shape)
        described.append({"description": summary, "roles": roles})
        return described[-1]

    operations = {
        kind: {
            each.name: describe(each.summary, sorted(each.roles), each.args)
            for each in OPERATIONS.values()
            if each.kind == kind
        }
        for kind in ("intent", "query")
    }
    games = {
        game.id: {
            "title": str(game.title),
            "intents": {
                each.name: describe(each.summary, ["gm"] if each.who == "gm" else ["gm", "player"], each.args)
                for each in intents_of(game).values()
            },
            "queries": {"odds": describe(OPERATIONS["odds"].summary, sorted(OPERATIONS["odds"].roles), game.odds_type)},
        }
        for game in GAMES.values()
    }
    schemas, definitions = msgspec.json.schema_components(shapes)
    for entry, schema in zip(described, schemas[3:], strict=True):
        entry["args"] = schema
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "A frame from a Croupier client",
        "protocol": PROTOCOL,
        "anyOf": schemas[:3],
        "intents": operations["intent"],
        "queries": operations["query"],
        "games": games,
        "$defs": definitions,
    }
