"""Croupier beside its peers, and against its targets. All that is measured is started here, on loopback."""

import argparse
import json
import os
import platform
import re
import sys
import tempfile
import time
from contextlib import suppress
from functools import partial, reduce
from operator import getitem
from pathlib import Path

from tests.bench import real_pace, scale
from tests.bench.compare import RATE, compare
from tests.bench.in_browser import in_browser
from tests.bench.rig import Driver
from tests.bench.stalls import SCALES, stalls

# Each figure's label, its place in the report, and the most that it should be.
TARGETS = (
    ("a played hour ÷ socket.io with Redis", "hours.croupier.played_ratio", 1.4),
    ("the same, with real pages", "hours.pages.played_ratio", None),
    ("the same, with Foundry clients", "hours.foundry.played_ratio", None),
    ("an idle hour ÷ socket.io with Redis", "hours.croupier.idle_ratio", 1.2),
    ("the same, for Foundry clients", "hours.foundry.idle_ratio", 1.2),
    ("99th percentile at 2,500 tables ÷ at 100", "crowd.p99_ratio", 3),
    ("CPU per action with real pages ÷ bare", "pages.cpu_over_bare", 1.5),
    ("CPU per bare intent ÷ floor", "cpu_ratio.floor", None),
    ("÷ socket.io", "cpu_ratio.socketio", None),
    ("÷ socket.io with Redis streams", "cpu_ratio.socketio_redis", 1.8),
    ("÷ boardgame.io", "cpu_ratio.boardgame_io", 0.5),
    ("bytes per idle connection", "sizes.idle_connection_bytes", 30_000),
    ("Redis bytes per action kept", "sizes.kept_bytes_per_action", 800),
    ("memory for a restore ÷ its file", "sizes.restore_memory_over_file", 3),
    ("cost with 10× the tables", "growth.tables", 1.3),
    ("cost with 10× the characters", "growth.characters", 1.3),
    ("cost with 10× the history", "growth.history", 1.3),
    ("joining at 50,000 actions ÷ at 500", "growth.join", 1.5),
    ("frames from a page while others act", "browser.frames_while_others_act", 0),
    ("first visit: requests", "browser.first_visit.requests", None),
    ("first visit: bytes", "browser.first_visit.bytes", 130_000),
    ("first visit: seconds", "browser.first_visit.seconds", 2),
    ("a GM's first visit: bytes", "browser.gm.first_visit.bytes", 130_000),
    ("a GM's first visit: seconds", "browser.gm.first_visit.seconds", 2),
    ("later visit: requests", "browser.later_visit.requests", 2),
    ("later visit: bytes", "browser.later_visit.bytes", None),
    ("later visit: seconds", "browser.later_visit.seconds", None),
    ("ms from a click to another seat's paint", "browser.click_to_paint_ms", None),
    *(
        (f"phone, {game}, {role}: {label}", f"browser.phone.{game}.{role}.{figure}", most)
        for label, figure, most in (("action ms", "others_action_ms", 30), ("tap ms", "tap_to_paint_ms", 50))
        for game in ("l5r", "world-trigger")
        for role in ("player", "gm")
    ),
    ("loop ms for an ordinary intent", "stalls.ordinary_ms", None),
    ("longest stall ÷ that, at the usual size", "stalls.usual", 50),
    ("at ten times the size", "stalls.ten_times", 50),
    ("at the limits", "stalls.limit", 50),
)


def _sizes(driver, folder):
    return {
        "idle_connection_bytes": scale.idle_connection_bytes(driver, folder),
        "kept_bytes_per_action": scale.kept_bytes_per_action(driver, folder),
        "restore_memory_over_file": scale.restore_memory_over_file(driver, folder),
    }


def _growth(driver, folder):
    return scale.growth(driver, folder, rounds=11, seconds=1) | {"join": scale.join_ratio(driver, folder, rounds=7)}


PARTS = {
    "hours": real_pace.hours,
    "crowd": real_pace.crowd,
    "peers": partial(compare, rounds=11, seconds=1),
    "browser": partial(in_browser, rounds=15),
    "stalls": lambda _, folder: stalls(folder),
    "sizes": _sizes,
    "growth": _growth,
}
QUICK = {"peers": partial(compare, rounds=3, seconds=0.6)}


def measure(parts):
    report = {"machine": machine()}
    with tempfile.TemporaryDirectory(prefix="croupier-bench-") as folder, Driver() as driver:
        for name, part in parts.items():
            print(f"{time.strftime('%X')} Measuring: {name}…", file=sys.stderr)
            found = part(driver, Path(folder))
            report |= found if name == "peers" else {name: found}
    return report


def machine():
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    return f"{os.cpu_count()} cores, {model[1] if model else platform.machine()}, Python {platform.python_version()}"


def _show_rows(title, rows):
    print(f"{title:16}" + "".join(f"{column:>20}" for column in next(iter(rows.values()))))
    for name, figures in rows.items():
        print(f"{name:16}" + "".join(f"{figure:>20,}" for figure in figures.values()))
    print()


def show(report):
    print(f"{report['machine']}\n")
    if "hours" in report:
        _show_rows("a table's hour", report["hours"])
    if "crowd" in report:
        _show_rows(
            "tables", {real_pace.FEW_TABLES: report["crowd"]["few"], real_pace.MANY_TABLES: report["crowd"]["many"]}
        )
    if "servers" in report:
        print(
            f"Redis {report['redis']}. Updates of {report['update_bytes']:,} bytes, views of {report['view_bytes']:,}."
        )
        print(f"Times are from the intent to the last client, at {RATE} intents a second.")
        _show_rows("at saturation", report["servers"])
        _show_rows("", {"real pages": report["pages"]})
    for label, path, most in TARGETS:
        with suppress(KeyError):  # It was not measured in this run.
            figure = reduce(getitem, path.split("."), report)
            verdict = "" if most is None else f"{'meets' if figure <= most else 'MISSES'} ≤ {most:,}"
            print(f"{label:42}{figure:>8,}  {verdict}")
    if "stalls" in report:
        print(f"\n{'Longest stall, in ms':42}" + "".join(f"{size:>12}" for size in SCALES))
        for request, sizes in report["stalls"]["requests"].items():
            print(f"{request.replace('_', ' '):42}" + "".join(f"{each['loop_ms']:>12}" for each in sizes.values()))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="tests/bench/run", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"only these of: {', '.join(PARTS)}")
    parser.add_argument("--quick", action="store_true", help="only the peers, in fewer and shorter rounds")
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    options = parser.parse_args()
    if sys.platform != "linux":
        sys.exit("The benchmark reads CPU time from /proc, so it runs only on Linux.")
    if unknown := set(options.parts) - PARTS.keys():
        parser.error(f"no such part: {', '.join(unknown)}")
    result = measure(QUICK if options.quick else {name: PARTS[name] for name in options.parts or PARTS})
    if options.json:
        print(json.dumps(result))
    else:
        show(result)
