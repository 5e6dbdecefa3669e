"""The console as browsers load it: one page, which names all else by addresses that change with every upgrade."""

import asyncio
import gzip
import hashlib
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import get_args

import orjson

from croupier.engine.rules.game import AnyGame
from croupier.text.catalogue import Tree, read_catalogue, read_folders
from croupier.text.message import Language
from croupier.web.bundle import bundle_scripts, bundle_styles
from croupier.web.files import File, game_folders, read_folder, shared_files

_PAGE = "web/console/index.html"
_MAIN = "web/console/main.mjs"
_PLAYER_PANEL = "web/ui/player-panel.mjs"


class Site:
    def __init__(self, games: Collection[AnyGame]) -> None:
        sources = shared_files(games) | read_folder(Path(__file__).parent / "console", "web/console/")
        page = sources.pop(_PAGE).body
        folders = game_folders(games)
        assets = dict(_bundled(sources, folders)) | dict(_split_text(folders))
        self.build = hashlib.sha256(page + "".join(file.etag for file in assets.values()).encode()).hexdigest()[:12]
        self.versioned = f"/v/{self.build}/"
        self.files = {self.versioned + path: file for path, file in assets.items()}  # By the path of their URL.
        html = page.decode().format(build=self.build, languages=" ".join(get_args(Language)))
        self.files["/"] = File.of(html.encode(), ".html")
        self.files |= {f"/{path}": file for path, file in sources.items()}
        english = read_catalogue("en", folders.values())
        for language in get_args(Language):
            self.files[f"/text/{language}.json"] = _text_file(english, read_catalogue(language, folders.values()))
        self._compressed: dict[str, File] = {}

    async def compressed(self, path: str) -> File:
        if path not in self._compressed:
            body, content_type, etag = self.files[path]
            packed = await asyncio.to_thread(gzip.compress, body, mtime=0)
            self._compressed[path] = File(packed, content_type, f'"gzip-{etag[1:]}')
        return self._compressed[path]


def _bundled(sources: dict[str, File], folders: dict[str, Path]) -> Iterator[tuple[str, File]]:
    code = {path: file.body.decode().replace("\r\n", "\n") for path, file in sources.items() if _is_code(path)}
    controls = [f"{path}controls/index.mjs" for path in folders]
    for path, script in bundle_scripts(code, _MAIN, [_PLAYER_PANEL, *controls]).items():
        yield path, File.of(script.encode(), ".mjs")
    for path, file in sources.items():
        if path.endswith(".css"):
            yield path, File.of(bundle_styles(code, path).encode(), ".css")
        elif not _is_code(path):
            yield path, file


def _is_code(path: str) -> bool:
    return path.endswith((".mjs", ".css"))


def _split_text(folders: dict[str, Path]) -> Iterator[tuple[str, File]]:
    """For each language, the text that every table needs, and each game's own. The Foundry module brings its own."""

    def parts(language: str) -> dict[str, Tree]:
        core = {name: branch for name, branch in read_catalogue(language, ()).items() if name != "foundry"}
        return {"": core} | {path: read_folders([each / "text" / language]) for path, each in folders.items()}

    english = parts("en")
    for language in get_args(Language):
        for folder, tree in parts(language).items():
            yield f"{folder}text/{language}.json", _text_file(english[folder], tree)


def _text_file(english: Tree, translated: Tree) -> File:
    return File.of(orjson.dumps(_filled(english, translated)), ".json")


def _filled(english: Tree, translated: Tree) -> Tree:
    """A translation, with English for what it lacks."""
    tree = english | translated
    for name, branch in english.items():
        if isinstance(branch, dict) and isinstance(translated.get(name), dict):
            tree[name] = _filled(branch, translated[name])
    return tree
