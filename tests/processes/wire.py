"""Steps that the tests of several processes share."""

import json
import time
from urllib.error import HTTPError

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support import Table, eventually, samurai
from tests.support.processes import PATIENCE


def spread_table(one, other):
    """The GM and Ben play through one process, and Ana through the other. Aki is hers, with 2 Void points."""
    table = Table(one, "l5r")
    for character, owner in (("aki", "ana"), ("bo", "ben")):
        table.put(character, samurai(), owner)
    table.ana.close()
    table.ana = table.join(table.ana.token, other)
    return table


def hello(service, **fields):
    socket = service.socket()
    socket.send(json.dumps({"type": "hello", "protocol": 1, **fields}))
    return socket


def next_frame(socket):
    while (frame := json.loads(socket.recv(timeout=PATIENCE)))["type"] == "beat":
        pass
    return frame


def closing(socket):
    """Read to the end. Returns the close frame, and the text of all that came before it."""
    frames, deadline = [], time.monotonic() + PATIENCE
    with pytest.raises(ConnectionClosed) as closed:  # noqa: PT012
        while True:
            frames.append(socket.recv(timeout=deadline - time.monotonic()))
    return closed.value.rcvd, "".join(frames)


def resend_until_told(seat, name, args, frame_id):
    def told():
        result = seat.result(seat.send(name, args, id=frame_id))
        return result if result["ok"] or result["error"]["code"] != "unavailable" else None

    return eventually(told, "a final result")


def spends(seat, character):
    return [event for event in seat.ledger(character) if event["delta"] < 0]


def readiness(service):
    try:
        service.get("/readyz")
    except HTTPError as error:
        return error.code
    return 200
