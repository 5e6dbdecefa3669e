"""The browser's files, read once into a fixed map. No path from a request touches the disk."""

import hashlib
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from croupier.engine.rules.game import AnyGame

_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".mjs": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".zip": "application/zip",
}
_WEB = Path(__file__).parent


class File(NamedTuple):
    body: bytes
    content_type: str
    etag: str

    @classmethod
    def of(cls, body: bytes, suffix: str) -> "File":
        return cls(body, _TYPES[suffix], f'"{hashlib.sha256(body).hexdigest()[:20]}"')


def game_folders(games: Collection[AnyGame]) -> dict[str, Path]:
    """By the path under which a browser, which knows only a game's id, looks for its files."""
    return {f"games/{game.id.replace('-', '_')}/": game.folder for game in games}


def shared_files(games: Collection[AnyGame]) -> dict[str, File]:
    """What the console and the Foundry module both load. Their paths match the source's, so imports stay relative."""
    files = read_folder(_WEB / "client", "web/client/") | read_folder(_WEB / "ui", "web/ui/")
    for path, folder in game_folders(games).items():
        prefix = f"{path}controls/"
        files[f"{prefix}index.mjs"] = File.of(b"", ".mjs")  # A game with no controls of its own gets the defaults.
        files |= read_folder(folder / "controls", prefix)
    return files


def read_folder(folder: Path, prefix: str = "") -> dict[str, File]:
    paths = sorted(path for path in folder.rglob("*") if path.suffix in _TYPES and path.is_file())
    return {prefix + path.relative_to(folder).as_posix(): File.of(path.read_bytes(), path.suffix) for path in paths}
