"""A stand-in for Foundry's server: it stores one world's documents and relays messages.

It is no kinder than Foundry is documented to be. Every document and world setting goes to every client,
and it keeps all that it sent to each user, so that a test can search it for secrets.
"""

import copy
import json
import threading
import time
from collections import defaultdict
from contextlib import suppress
from urllib.parse import parse_qs, urlsplit

from websockets.exceptions import ConnectionClosed

OWNER = 3
ASSISTANT = 3


class Denied(Exception):
    pass


def merged(base, changes):
    """Objects merge, and lists are replaced whole. A `-=` key deletes, as does version 14's operator."""
    result = dict(base)
    for key, value in changes.items():
        if key.startswith("-="):
            result.pop(key[2:], None)
        elif value == {"__$OPERATOR$__": "ForcedDeletion"}:
            result.pop(key, None)
        elif isinstance(value, dict):
            result[key] = merged(result[key] if isinstance(result.get(key), dict) else {}, value)
        else:
            result[key] = value
    return result


def is_combat(uuid):
    return uuid.split(".")[-2] == "Combat"


def stamp(uuid, frame):
    if is_combat(uuid):
        frame["data"]["_stats"] = {"modifiedTime": time.time() * 1000}


class FoundryServer:
    """Documents are kept flat, by uuid. An unlinked token's actor holds only what differs from its base."""

    def __init__(self, *, version, system, duplicate_ids, documents, sender_ids=True, add_ons=()):
        self.id, self.add_ons = "test-world", add_ons
        self.manifest, self.version, self.system = None, version, system
        self.duplicate_ids, self.sender_ids = duplicate_ids, sender_ids
        self.documents, self.settings = documents, {}
        self.sent = defaultdict(list)
        self.creations = []
        self.clients = {}
        self.lock = threading.RLock()

    def copy(self, world_id):
        twin = copy.copy(self)
        twin.id, twin.clients = world_id, {}
        twin.documents, twin.settings = copy.deepcopy((self.documents, self.settings))
        return twin

    def all(self, kind):
        with self.lock:
            return [source for uuid, source in self.documents.items() if uuid.split(".")[-2] == kind]

    def attend(self, socket):
        user = parse_qs(urlsplit(socket.request.path).query)["user"][0]
        with self.lock:
            self.broadcast({"type": "activity", "user": user, "active": True})
            self.clients[socket] = user
            world = {name: getattr(self, name) for name in ("id", "version", "system", "manifest", "add_ons")}
            state = {"documents": self.documents, "settings": self.settings, "active": list(self.clients.values())}
            self.send(socket, {"type": "world", "user": user, **world, **state})
        with suppress(ConnectionClosed):
            for text in socket:
                with self.lock:
                    self.answer(socket, user, json.loads(text))
        with self.lock:
            del self.clients[socket]
            if user not in self.clients.values():
                self.broadcast({"type": "activity", "user": user, "active": False})

    def send(self, socket, frame):
        text = json.dumps(frame)
        self.sent[self.clients[socket]].append(text)
        with suppress(ConnectionClosed):
            socket.send(text)

    def broadcast(self, frame, but=None):
        for socket in self.clients:
            if socket is not but:
                self.send(socket, frame)

    def answer(self, socket, user, frame):
        if frame["type"] == "emit":
            if self.manifest.get("socket") and frame["channel"] == f"module.{self.manifest['id']}":
                self.broadcast(frame | {"sender": user if self.sender_ids else None}, but=socket)
            return
        request = frame.pop("request")
        try:
            if frame["type"] != "target":
                changes = {"setting": self.set, "create": self.create, "update": self.update, "delete": self.delete}
                changes[frame["type"]](user, frame)
        except Denied as denial:
            self.send(socket, {"type": "reply", "request": request, "error": str(denial)})
        else:
            self.broadcast(frame | {"user": user})
            self.send(socket, {"type": "reply", "request": request})

    def set(self, user, frame):
        if not self.is_gm(user):
            raise Denied("Only a GM may change a world setting")
        self.settings[frame["key"]] = frame["value"]

    def create(self, user, frame):
        uuid = frame["uuid"]
        self.require(user, uuid, frame["data"])
        if uuid in self.documents and self.duplicate_ids == "throw":
            raise Denied(f"{uuid} exists already")
        stamp(uuid, frame)
        self.creations.append(uuid)
        self.documents[uuid] = frame["data"]

    def update(self, user, frame):
        uuid = frame["uuid"]
        if uuid not in self.documents and ".Actor." not in uuid:
            raise Denied(f"{uuid} does not exist")
        source = self.documents.get(uuid, {})
        if not (is_combat(uuid) and frame["data"].keys() <= {"round", "turn"}):  # Any player may end a turn.
            self.require(user, uuid, source)
        stamp(uuid, frame)
        self.documents[uuid] = merged(source, frame["data"])
        if "combatTurn" in frame["options"]:
            self.documents[uuid.partition(".Combatant.")[0]]["turn"] = frame["options"]["combatTurn"]

    def delete(self, user, frame):
        uuid = frame["uuid"]
        if uuid not in self.documents:
            raise Denied(f"{uuid} does not exist")
        self.require(user, uuid, self.documents[uuid])
        for each in [each for each in self.documents if f"{each}.".startswith(f"{uuid}.")]:
            del self.documents[each]

    def is_gm(self, user):
        return self.documents[f"User.{user}"]["role"] >= ASSISTANT

    def require(self, user, uuid, source):
        parts = uuid.split(".")
        if self.is_gm(user) or (parts[0] in {"ChatMessage", "Macro"} and source["author"] == user):
            return
        if "Combatant" in parts:
            parts = ["Actor", self.documents[source["token"]]["actorId"]]
        if "Actor" in parts:
            ownership = self.documents.get(f"Actor.{parts[parts.index('Actor') + 1]}", {}).get("ownership", {})
            if ownership.get(user, ownership.get("default")) == OWNER:
                return
        raise Denied(f"User {user} lacks permission to change {uuid}")
