"""Opening what an earlier release wrote, and comparing it with what that release showed."""

import gzip
import json
import tarfile
from pathlib import Path

from tests.support import Seat

WRITTEN = Path(__file__).with_name("written")
GAMES = ["l5r", "world-trigger"]


def seen_under(release):
    return json.loads(gzip.decompress((WRITTEN / release / "seen.json.gz").read_bytes()))


def unpack(release, folder):
    with tarfile.open(WRITTEN / release / "data.tar.gz") as archive:
        archive.extractall(folder, filter="data")


class OldTable:
    """Each user's seat, by default from the token that the old release gave them."""

    def __init__(self, service, seen, tokens=None):
        self.seen, self.id, self.head, self.ids = seen, seen["id"], seen["seq"], seen["ids"]
        tokens = tokens or {user: each["token"] for user, each in seen["users"].items()}
        self.seats = {user: Seat(service, token, self) for user, token in tokens.items()}
        # Taken now, as tests play on.
        self.opened = {user: {"view": seat.view, "history": seat.history()} for user, seat in self.seats.items()}

    def losses(self):
        """What any user was shown then and is not now, and any entry that they now get and did not."""
        found = []
        for user, now in self.opened.items():
            then = self.seen["users"][user]
            view = {name: entries for name, entries in then["view"].items() if entries}
            history = [row for row in now["history"] if row["seq"] <= self.seen["seq"]]
            found += lost(view, now["view"], f"{user}/view") + lost(then["history"], history, f"{user}/history")
            for section in ("characters", "sheets", "rolls", "offers"):
                found += [f"{user} gets {each}" for each in now["view"][section].keys() - then["view"][section].keys()]
        return found

    def close(self):
        for seat in self.seats.values():
            seat.close()


def lost(then, now, path=""):
    """The paths at which `now` lacks or has changed a value of `then`. Later releases may add fields and moves."""
    if isinstance(then, dict) and isinstance(now, dict):
        return [each for key in then for each in lost(then[key], now.get(key, ...), f"{path}/{key}")]
    if isinstance(then, list) and isinstance(now, list):
        if path.endswith("/moves"):
            return [f"{path}/{move['name']}" for move in then if all(lost(move, other) for other in now)]
        if len(then) == len(now):
            return [each for index, item in enumerate(then) for each in lost(item, now[index], f"{path}/{index}")]
    return [] if then == now else [f"{path}: {then!r} is now {now!r}"]
