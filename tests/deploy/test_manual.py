"""The manual and the deployment files say only what the commands take, and leave nothing out."""

import re
from pathlib import Path

import typer

from croupier.cli.app import app

ROOT = Path(__file__).parents[2]


def options(command):
    yield from (option for option in command.params if option.opts[0].startswith("--"))
    for inner in getattr(command, "commands", {}).values():
        yield from options(inner)


OPTIONS = list(options(typer.main.get_command(app)))
NAMED = [[option.envvar] if isinstance(option.envvar, str) else option.envvar or [] for option in OPTIONS]
VARIABLES = {name for names in NAMED for name in names} | {"CROUPIER_HOST_KEY", "CROUPIER_RATE_LIMIT"}


def test_every_flag_and_variable_is_in_the_manual():
    manual = (ROOT / "docs/command-line.md").read_text()
    assert [name for name in VARIABLES | {option.opts[0] for option in OPTIONS} if name not in manual] == []


def test_each_uv_recipe_names_the_python_that_the_workflow_tests():
    """Left to itself, uv takes the newest Python, for which a dependency may have no wheel yet."""
    pages = "".join(page.read_text() for page in (ROOT / "README.md", *(ROOT / "docs").glob("*.md")))
    recipes = re.findall(r"(?:uv tool install|uvx) [^`\n]*git\+", pages)
    [python] = {re.search(r"--python (\S+)|$", recipe)[1] for recipe in recipes}
    assert f'"{python}"' in (ROOT / ".github/workflows/tests.yml").read_text()


def test_the_deployment_files_set_only_variables_that_exist():
    files = [*(ROOT / f"docs/{page}.md" for page in ("hosting", "get-started", "backups", "releases"))]
    files += [*(path for path in (ROOT / "deploy").rglob("*") if path.is_file())]
    used = {name for path in files for name in re.findall(r"CROUPIER_[A-Z_]+", path.read_text())}
    assert used
    assert used <= VARIABLES
