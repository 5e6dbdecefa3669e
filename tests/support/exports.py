"""Export files, over the wire."""

import json
import secrets
from itertools import cycle

_PART = 100_000


def exported(seat, **args):
    text, cursor = "", None
    while True:
        part = seat.ask("table.export", cursor=cursor, **args)
        text, cursor = text + part["text"], part["cursor"]
        if cursor is None:
            return text


def in_parts(seat, name, /, **args):
    """The result of an intent whose args are too large for one frame."""
    args, frame_id = json.dumps(args), secrets.token_hex(8)
    starts = range(0, len(args), _PART)
    for start in starts:
        seat.socket.send(json.dumps({"type": "part", "id": frame_id, "text": args[start : start + _PART]}))
    seat.socket.send(json.dumps({"type": "intent", "id": frame_id, "name": name, "parts": len(starts)}))
    return seat.result(frame_id)


def attempt_import(host, text):
    return in_parts(host, "table.import", text=text)


def imported(host, text):
    result = attempt_import(host, text)
    assert result["ok"], result["error"]
    return result["data"]


def lengthened(text, actions):
    """The export with its history lengthened to that many actions, by repeating those that changed no points."""
    *lines, _ = text.rstrip().split("\n")
    stored = [json.loads(line)["action"] for line in lines if line.startswith('{"action"')]
    idle = cycle(each for each in stored if '"points"' not in json.dumps(each["events"]) and not each.get("undoes"))
    last = max(actions, stored[-1]["seq"])
    session = stored[-1]["session"]
    lines += [
        json.dumps({"action": next(idle) | {"seq": seq, "session": session}}, ensure_ascii=False)
        for seq in range(stored[-1]["seq"] + 1, last + 1)
    ]
    return "\n".join([*lines, json.dumps({"end": last})]) + "\n"
