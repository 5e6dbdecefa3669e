"""The catalogue holds what the code says and no more, and each translation takes the same params."""

import ast
import re
from pathlib import Path
from typing import get_args

import pytest

from croupier.games.catalog import GAMES
from croupier.text.catalogue import flattened, read_catalogue
from croupier.text.message import Language, say

ROOT = Path(__file__).parents[2]
PYTHON = {path: ast.parse(path.read_text()) for path in (ROOT / "service").rglob("*.py")}
SCRIPTS = {
    path: path.read_text() for folder in ("service", "foundry-module") for path in (ROOT / folder).rglob("*.mjs")
}
PLURALS = ("one", "many", "other")


def sentences(language):
    """By key, the sentence or its plural forms."""
    found = dict(flattened(read_catalogue(language, [game.folder for game in GAMES.values()])))
    grouped = {}
    for key, sentence in found.items():
        stem, _, last = key.rpartition(".")
        is_plural = last in PLURALS and f"{stem}.one" in found and f"{stem}.other" in found
        grouped.setdefault(stem if is_plural else key, []).append(sentence)
    return grouped


def params_of(forms):
    return {name for sentence in forms for name in re.findall(r"\{(\w+)(?::\w+)?\}", sentence)}


ENGLISH = sentences("en")


def assert_none(problems):
    assert not problems, "\n".join(problems)


def strings_in_source():
    """Each string that could be a key, with * for whatever a template fills in."""
    for tree in PYTHON.values():
        for node in ast.walk(tree):
            if isinstance(node, ast.JoinedStr):
                yield "".join(part.value if isinstance(part, ast.Constant) else "*" for part in node.values)
            elif isinstance(node, ast.Constant) and isinstance(node.value, str):
                yield node.value
    for source in SCRIPTS.values():
        yield from re.findall(r'"([\w.-]+)"', source)
        for template in re.findall(r"`((?:[\w.-]|\$\{[^}]*\})+)`", source):
            yield re.sub(r"\$\{[^}]*\}", "*", template)
        yield from (f"{group}.*" for group in re.findall(r'\bnamed\(\s*"([\w.]+)"', source))
        for group in re.findall(r"\bnamed\(\s*`([^`]+)`", source):
            yield re.sub(r"\$\{[^}]*\}", "*", group) + ".*"


def test_every_english_key_is_used():
    strings = {each.removeprefix("CROUPIER.") for each in strings_in_source() if re.fullmatch(r"[\w.*-]+", each)}
    templates = [each for each in strings if "*" in each and "." in each and re.search(r"[a-z]{3}", each)]
    pattern = re.compile("|".join(re.escape(each).replace(r"\*", ".+") for each in templates))
    unused = [key for key in ENGLISH if key not in strings and not pattern.fullmatch(key)]
    # A currency's sentences are found by their ledger cause.
    assert_none([key for key in unused if ".currency." not in key or key.rpartition(".")[2] not in strings])


def test_every_key_in_the_service_exists():
    problems = []
    for path, tree in PYTHON.items():
        for call in (node for node in ast.walk(tree) if isinstance(node, ast.Call)):
            if getattr(call.func, "id", None) != "say" or "cli" in path.parts:
                continue
            first = call.args[0]
            choices = [first.body, first.orelse] if isinstance(first, ast.IfExp) else [first]
            for key in (each.value for each in choices if isinstance(each, ast.Constant)):
                if key not in ENGLISH:
                    problems.append(f"{path.relative_to(ROOT)}: {key}")
    assert_none(problems)


def test_every_key_in_the_browser_exists():
    calls = re.compile(r'\bt\(\s*(?:[^()?,]*\?\s*"([\w.-]+)"\s*:\s*)?"([\w.-]+)"\s*[,)]')
    used = {(path, key) for path, source in SCRIPTS.items() for keys in calls.findall(source) for key in keys if key}
    assert len(used) > 100
    assert_none(sorted(f"{path.relative_to(ROOT)}: {key}" for path, key in used if key not in ENGLISH))


@pytest.mark.parametrize("language", [each for each in get_args(Language) if each != "en"])
def test_a_translation_takes_the_same_params_and_has_no_keys_of_its_own(language):
    translated = sentences(language)
    assert translated
    assert_none(sorted(translated.keys() - ENGLISH.keys()))
    assert_none([key for key, forms in translated.items() if params_of(forms) != params_of(ENGLISH[key])])
    assert_none([key for key, forms in translated.items() if (len(forms) > 1) != (len(ENGLISH[key]) > 1)])


def test_params_are_worded_as_lists_plurals_and_messages_and_stay_text():
    fields = [say("labels.character.name"), say("labels.character.kind"), "{owners}"]
    message = say("events.sheet", name="{fields}", fields=fields)
    assert str(message) == "{fields}'s sheet changes: name, kind and {owners}."
    assert [str(say("currency.amount", count=count)) for count in (0, 1, 2)] == ["0 points", "1 point", "2 points"]
