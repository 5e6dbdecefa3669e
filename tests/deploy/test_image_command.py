"""The image's `croupier` command, in front of a program that only reports how it was run."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest

COMMAND = Path(__file__).parents[2] / "deploy/docker/croupier"
REPORTER = '#!/bin/sh\ntouch "$CROUPIER_DATA_DIR/redis/written" && echo "$(id -u) $*"\n'
WARNING = "the tables will not last"

pytestmark = pytest.mark.skipif(
    os.geteuid() != 0 or subprocess.run(["unshare", "--mount", "true"], capture_output=True).returncode != 0,
    reason="changing user and mounting a volume need root, with the right to mount",
)


@pytest.fixture
def image():
    with tempfile.TemporaryDirectory() as name:  # User 10001 cannot enter pytest's own folders.
        root = Path(name)
        root.chmod(0o755)
        for folder in ("entry", "bin", "data"):
            (root / folder).mkdir()
        shutil.copy(COMMAND, root / "entry")
        (root / "bin/croupier").write_text(REPORTER)
        (root / "bin/croupier").chmod(0o755)
        yield root


def start(image, volume="croupier", owner=0, within=()):
    """Runs `croupier serve` with a volume mounted on the data folder, as Docker would."""
    source = image / "volumes" / volume / "_data"
    (source / "redis").mkdir(parents=True, mode=0o700)
    for folder in (source, source / "redis"):
        os.chown(folder, owner, owner)
    script = 'mount --bind "$1" "$CROUPIER_DATA_DIR" && shift && exec "$@"'
    command = ["unshare", "--mount", "sh", "-c", script, "-", source, *within, image / "entry/croupier", "serve"]
    env = {"PATH": os.environ["PATH"], "CROUPIER_DATA_DIR": str(image / "data")}
    return subprocess.run(command, env=env, capture_output=True, text=True)


def test_it_takes_over_a_volume_that_root_owns_and_runs_as_its_own_user(image):
    done = start(image)
    assert (done.stdout, done.stderr) == ("10001 serve\n", "")


def test_it_needs_no_capability_when_started_as_its_user_as_under_compose(image):
    user = ("setpriv", "--reuid", "10001", "--regid", "10001", "--clear-groups", "--bounding-set", "-all")
    done = start(image, owner=10001, within=user)
    assert (done.stdout, done.stderr) == ("10001 serve\n", "")


def test_root_with_no_capability_is_told_to_name_the_user(image):
    done = start(image, within=("setpriv", "--bounding-set", "-all", "--inh-caps", "-all"))
    assert (done.returncode, done.stdout) == (1, "")
    assert "--user 10001" in done.stderr


def test_it_says_that_tables_will_not_last_on_a_volume_with_no_name(image):
    done = start(image, volume="0f" * 32)
    assert done.stdout == "10001 serve\n"
    assert WARNING in done.stderr
