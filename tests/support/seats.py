"""Playing over the wire, one blocking call at a time. Apart from `croupier.client`, so each checks the other."""

import json
import secrets
import time

from tests.support.processes import PATIENCE


def has(found, **expected):
    """Assert the named fields, whatever else is there."""
    assert {name: found.get(name) for name in expected} == expected


class Seat:
    """One connection. `frames` holds the text of every frame read so far, and `events` their events."""

    def __init__(self, service, token, table=None, **hello):
        self.token = token
        self.table = table
        self.frames = []
        self.events = []
        self._results = {}
        self.socket = service.socket()
        self.socket.send(json.dumps({"type": "hello", "protocol": 1, "token": token, **hello}))
        self.snapshot = self.read()
        has(self.snapshot, type="snapshot")

    def read(self):
        """Take in the next frame, and return it."""
        text = self.socket.recv(timeout=PATIENCE / 2)
        self.frames.append(text)
        frame = json.loads(text)
        match frame["type"]:
            case "snapshot":
                self.seq = frame.get("seq")
                self.held = json.loads(text).get("view")
            case "update":
                self._update(frame)
            case "result":
                self._results[frame["id"]] = frame
                if self.table and frame["ok"] and frame.get("seq"):
                    self.table.head = max(self.table.head, frame["seq"])
        return frame

    def _update(self, frame):
        assert frame["seq"] == self.seq + 1, f"update {frame['seq']} came after {self.seq}"
        self.seq = frame["seq"]
        self.events.extend(frame["events"])
        self.held = dict(self.held)  # A view that a test has kept stays as it was.
        for section, changed in frame["changes"].items():
            if section != "table":
                entries = self.held.get(section, {}) | changed
                changed = {key: entry for key, entry in entries.items() if entry is not None}
            self.held[section] = changed

    def _read_until(self, done, what):
        """With one deadline for the whole wait, as beats keep any single read from timing out."""
        deadline = time.monotonic() + PATIENCE
        while not done(frame := self.read()):
            assert time.monotonic() < deadline, f"gave up waiting for {what}"
        return frame

    def until(self, kind, **fields):
        """Read on to the next frame of this type with these fields."""
        wanted = {"type": kind, **fields}
        return self._read_until(lambda frame: wanted.items() <= frame.items(), wanted)

    def send(self, name, args, kind="intent", **envelope):
        """Send without waiting, and return the id to pass to `result`."""
        frame = {"type": kind, "id": secrets.token_hex(8), "name": name, "args": args} | envelope
        self.socket.send(json.dumps(frame))
        return frame["id"]

    def result(self, frame_id):
        if frame_id not in self._results:
            self._read_until(lambda _: frame_id in self._results, f"the result of {frame_id}")
        return self._results.pop(frame_id)

    def attempt(self, name, /, faces=None, **args):
        envelope = {} if faces is None else {"faces": faces}
        return self.result(self.send(name, args, **envelope))

    def do(self, name, /, **args):
        """An intent that must be accepted. Returns its data and its `seq`."""
        result = self.attempt(name, **args)
        assert result["ok"], f"{name} was refused: {result['error']}"
        return {"seq": result.get("seq")} | (result.get("data") or {})

    def refused(self, code, name, /, **args):
        """An intent that must be refused with this code. Returns the error."""
        result = self.attempt(name, **args)
        assert not result["ok"], f"{name} was accepted"
        assert result["error"]["code"] == code, result["error"]
        assert result["error"]["message"]
        return result["error"]

    def ask(self, name, /, **args):
        result = self.result(self.send(name, args, "query"))
        assert result["ok"], f"{name} was refused: {result['error']}"
        return result["data"]

    @property
    def view(self):
        """The view, once it has caught up with all that the table's seats have done."""
        if self.table and self.seq < self.table.head:
            self._read_until(lambda _: self.seq >= self.table.head, f"action {self.table.head}")
        return self.held

    def character(self, character):
        return self.view["characters"][character]

    def points(self, character):
        return self.character(character)["points"]

    def roll(self, roll):
        return self.view["rolls"][roll]

    def history(self):
        actions = []
        while True:
            page = self.ask("history", after=actions[-1]["seq"] if actions else 0)
            actions += page["actions"]
            if not page["more"]:
                return actions

    def ledger(self, character):
        return [
            event
            for action in self.history()
            for event in action["events"]
            if event["type"] == "points" and event["character"] == character
        ]

    def close(self):
        self.socket.close()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.close()


class Table:
    """A new table with the seats `gm`, `ana` and `ben`. Anyone may enter dice, so tests choose their faces."""

    def __init__(self, service, game, name="Test table"):
        self.service = service
        self.head = 0
        self.seats = []
        with Seat(service, service.host_key) as host:
            created = host.do("table.create", name=name, game=game)
        self.id = created["table"]
        self.gm = self.join(created["token"])
        self.gm.do("settings.set", physical_dice=True)
        self.ana = self.invite("ana")
        self.ben = self.invite("ben")

    def join(self, token, service=None, **hello):
        seat = Seat(service or self.service, token, self, **hello)
        self.seats.append(seat)
        return seat

    def invite(self, user, role="player"):
        invitation = self.gm.do("invite.create", user=user, name=user.title(), role=role)
        return self.join(invitation["token"])

    def put(self, character, sheet, owner=None, kind="pc", points=None, **more):
        args = {"id": character, "name": character.title(), "kind": kind, "owners": [owner] if owner else []}
        self.gm.do("character.put", sheet=sheet, **args | more)
        if points not in (None, self.gm.points(character)):
            self.gm.do("gm.points", character=character, set=points)

    def close(self):
        for seat in self.seats:
            seat.close()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.close()
