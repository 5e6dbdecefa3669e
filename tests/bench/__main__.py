"""Croupier beside its peers, and against its targets. All that is measured is started here, on loopback."""

import argparse
import json
import os
import platform
import re
import sys
import tempfile
from pathlib import Path

from tests.bench import scale
from tests.bench.compare import RATE, compare
from tests.bench.rig import Driver

TARGETS = (
    ("CPU per intent ÷ floor", ("cpu_ratio", "floor"), 4),
    ("÷ socket.io", ("cpu_ratio", "socketio"), None),
    ("÷ socket.io with Redis streams", ("cpu_ratio", "socketio_redis"), 1.5),
    ("÷ boardgame.io", ("cpu_ratio", "boardgame_io"), 0.5),
    ("bytes per idle connection", ("sizes", "idle_connection_bytes"), 30_000),
    ("Redis bytes per action kept", ("sizes", "kept_bytes_per_action"), 800),
    ("cost with 10× the tables", ("growth", "tables"), 1.3),
    ("cost with 10× the characters", ("growth", "characters"), 1.3),
    ("cost with 10× the history", ("growth", "history"), 1.3),
    ("joining at 50,000 actions ÷ at 500", ("growth", "join"), 1.5),
)


def measure(*, quick):
    length = {"rounds": 3, "seconds": 0.6} if quick else {"rounds": 9, "seconds": 2}
    with tempfile.TemporaryDirectory(prefix="croupier-bench-") as name, Driver() as driver:
        folder = Path(name)
        print("Comparing with the peers…", file=sys.stderr)
        report = compare(driver, folder, **length) | {"machine": machine()}
        if not quick:
            print("Measuring sizes and growth…", file=sys.stderr)
            report["sizes"] = {
                "idle_connection_bytes": scale.idle_connection_bytes(driver, folder),
                "kept_bytes_per_action": scale.kept_bytes_per_action(driver, folder),
            }
            report["growth"] = scale.growth(driver, folder, **length) | {
                "join": scale.join_ratio(driver, folder, rounds=9)
            }
    return report


def machine():
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    return f"{os.cpu_count()} cores, {model[1] if model else platform.machine()}, Python {platform.python_version()}"


def show(report):
    print(f"{report['machine']}, Redis {report['redis']}")
    print(f"Updates of {report['update_bytes']:,} bytes, views of {report['view_bytes']:,}.")
    print(f"Times are from the intent to the last client, at {RATE} intents a second.\n")
    print(f"{'':16}{'CPU µs/intent':>14}{'intents/s':>14}{'median ms':>14}{'99th pct ms':>14}")
    for name, figures in report["servers"].items():
        print(f"{name:16}" + "".join(f"{figure:>14,}" for figure in figures.values()))
    print()
    for label, (group, key), most in TARGETS:
        if group in report:
            figure = report[group][key]
            verdict = "" if most is None else f"{'meets' if figure <= most else 'MISSES'} ≤ {most:,}"
            print(f"{label:36}{figure:>8,}  {verdict}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="tests/bench/run", description=__doc__)
    parser.add_argument("--quick", action="store_true", help="only the comparison, in fewer and shorter rounds")
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    options = parser.parse_args()
    if sys.platform != "linux":
        sys.exit("The benchmark reads CPU time from /proc, so it runs only on Linux.")
    result = measure(quick=options.quick)
    if options.json:
        print(json.dumps(result))
    else:
        show(result)
