"""Runs `croupier` with one check cut out of its commit script: `python sabotage.py CHECK serve ...`."""

import hashlib
import sys

CHECKS = {
    "id-check": b"if remembered then return remembered end",
    "head-compare": b"if current ~= expected then return 0 end",
}

if __name__ == "__main__":
    from croupier.cli import main
    from croupier.store.table import COMMIT

    line = CHECKS[sys.argv.pop(1)]
    assert COMMIT.source.count(line) == 1, f"the commit script no longer has the line {line}"
    COMMIT.source = COMMIT.source.replace(line, b"")
    COMMIT.sha = hashlib.sha1(COMMIT.source).hexdigest()
    main()
