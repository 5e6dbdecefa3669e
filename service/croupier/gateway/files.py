"""The console and the Foundry module, read once into a fixed map. No path from a request touches the disk."""

import hashlib
import io
import zipfile
from pathlib import Path
from typing import NamedTuple

import orjson

from croupier import __version__

_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".mjs": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".zip": "application/zip",
}
_PACKAGE = Path(__file__).parent.parent


class File(NamedTuple):
    body: bytes
    content_type: str
    etag: str

    @classmethod
    def of(cls, body: bytes, suffix: str) -> "File":
        return cls(body, _TYPES[suffix], f'"{hashlib.sha256(body).hexdigest()[:20]}"')


class Files:
    def __init__(self) -> None:
        # A wheel carries the module inside the package; a checkout has it at the top.
        packed = _PACKAGE / "foundry-module"
        self._module = _read(packed if packed.is_dir() else _PACKAGE.parent.parent / "foundry-module")
        console = _read(_PACKAGE / "console")
        self.by_path = {f"/module/{name}": file for name, file in self._module.items()}
        self.by_path |= {f"/console/{name}": file for name, file in console.items()}
        self.by_path["/"] = self.by_path.pop("/console/index.html")
        self._zipped = _zip({name: file.body for name, file in self._module.items() if name != "module.json"})

    def manifest(self, public_url: str) -> File:
        """Foundry's server fetches the module, so its URLs are absolute."""
        urls = {"manifest": f"{public_url}/foundry/module.json", "download": f"{public_url}/foundry/module.zip"}
        manifest = orjson.loads(self._module["module.json"].body) | {"version": __version__, **urls}
        return File.of(orjson.dumps(manifest, option=orjson.OPT_INDENT_2), ".json")

    def module_zip(self, public_url: str) -> File:
        return File.of(_zip({"module.json": self.manifest(public_url).body}, self._zipped), ".zip")


def _read(folder: Path) -> dict[str, File]:
    paths = sorted(path for path in folder.rglob("*") if path.suffix in _TYPES and path.is_file())
    return {path.relative_to(folder).as_posix(): File.of(path.read_bytes(), path.suffix) for path in paths}


def _zip(files: dict[str, bytes], onto: bytes = b"") -> bytes:
    buffer = io.BytesIO(onto)
    with zipfile.ZipFile(buffer, "a") as archive:
        for name, body in files.items():
            entry = zipfile.ZipInfo(name)  # Undated, so that the same files make the same zip.
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, body, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
