"""The commands of the Get started page, on a new repository of this checkout's files. uv fetches the dependencies."""

import shutil
import subprocess
import sys
from pathlib import Path

from tests.support import Service, Table, samurai
from tests.support.processes import environment

ROOT = Path(__file__).parents[2]


def repository_in(folder):
    """The checkout itself may be shallow, or another user's, and git would refuse to clone either."""
    for name in ("service", "foundry-module"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, folder)
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"]
    for command in (["init"], ["add", "."], ["commit", "--message", "Croupier"]):
        subprocess.run([*git, *command], cwd=folder, check=True, capture_output=True)
    return folder


def test_uv_installs_and_runs_it_from_a_git_url(tmp_path):
    env = environment(UV_TOOL_DIR=tmp_path / "tools", UV_TOOL_BIN_DIR=tmp_path / "bin")
    source = f"git+{repository_in(tmp_path / 'repository').as_uri()}"
    tested = ("--python", sys.executable, "--constraints", ROOT / "constraints.txt")

    def run(program, *arguments):
        command = [Path(sys.executable).with_name(program), *arguments]
        done = subprocess.run(command, capture_output=True, text=True, env=env, cwd=tmp_path)
        assert done.returncode == 0, done.stderr
        return done.stdout

    assert run("uvx", *tested, "--from", source, "croupier", "--version").startswith("croupier ")
    run("uv", "tool", "install", *tested, source)
    with Service(tmp_path / "data", program=tmp_path / "bin/croupier") as service, Table(service, "l5r") as table:
        table.put("aki", samurai(), "ana", points=1)
        assert table.ben.points("aki") == 1
        assert service.get("/foundry/module.zip").startswith(b"PK")
