"""HTTP: everything but the WebSocket."""

import re
from http import HTTPStatus

import orjson
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, generate_latest
from websockets.asyncio.server import ServerConnection
from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from croupier.foundry.package import ModulePackage
from croupier.games.catalog import GAMES
from croupier.gateway import metrics
from croupier.gateway.address import is_forwarded, url_as_asked
from croupier.gateway.hub import Hub
from croupier.gateway.schema import protocol_schema
from croupier.store.errors import Unavailable
from croupier.web.files import File
from croupier.web.site import Site

_SAFETY = {
    "Content-Security-Policy": "default-src 'none'",
    "X-Content-Type-Options": "nosniff",
}
# Only a page loads anything. The other files go without these, which would add kilobytes to a first visit.
_FOR_A_PAGE = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src 'self' data: blob:; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "no-referrer",
}
# The module's connection test reads these from Foundry's origin.
_OPEN_TO_ANY_ORIGIN = {"/healthz", "/readyz", "/foundry/module.json"}
_GZIP = re.compile(r"\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))", re.IGNORECASE)
_TEXT = "text/plain; charset=utf-8"


class Routes:
    def __init__(self, hub: Hub) -> None:
        self.own_url = ""  # Known once the port is.
        self._hub = hub
        self._module = ModulePackage()
        self._site = Site(GAMES.values())
        self._site.files["/protocol.json"] = File.of(orjson.dumps(protocol_schema()), ".json")

    def public_url(self, request: Request | None) -> str:
        configured = self._hub.config.public_url
        return (configured or (request and url_as_asked(request.headers)) or self.own_url).rstrip("/")

    async def respond(self, connection: ServerConnection, request: Request) -> Response | None:
        """None lets the WebSocket handshake go on."""
        path = request.path.partition("?")[0]
        if path == "/ws":
            return None
        status, file = await self._find(path, request)
        headers = {"Content-Type": file.content_type, "Cache-Control": "no-cache", **_SAFETY}
        if file.content_type.startswith("text/html"):
            headers |= _FOR_A_PAGE
        if status == HTTPStatus.OK and path in self._site.files:
            headers["Vary"] = "Accept-Encoding"
            if path.startswith(self._site.versioned):
                headers["Cache-Control"] = "public, max-age=31536000, immutable"
            else:
                headers["Croupier-Build"] = self._site.build
            if _accepts_gzip(request):
                file = await self._site.compressed(path)
                headers["Content-Encoding"] = "gzip"
        headers["Content-Length"] = str(len(file.body))
        if path in _OPEN_TO_ANY_ORIGIN:
            headers["Access-Control-Allow-Origin"] = "*"
        if status == HTTPStatus.METHOD_NOT_ALLOWED:
            headers["Allow"] = "GET, HEAD"
        if file.etag:
            headers["ETag"] = file.etag
            if any(file.etag in each for each in request.headers.get_all("If-None-Match")):
                status = HTTPStatus.NOT_MODIFIED
        body = b"" if request.method == "HEAD" or status == HTTPStatus.NOT_MODIFIED else file.body
        return Response(status.value, status.phrase, Headers(headers | {"Connection": "close"}), body)

    async def _find(self, path: str, request: Request) -> tuple[HTTPStatus, File]:
        if request.method not in {"GET", "HEAD"}:
            return HTTPStatus.METHOD_NOT_ALLOWED, _text("Only GET and HEAD are served here.")
        match path:
            case "/healthz":
                return HTTPStatus.OK, _text("ok")
            case "/readyz":
                return await self._readiness()
            case "/metrics" if not is_forwarded(request.headers):
                return HTTPStatus.OK, File(generate_latest(metrics.REGISTRY), CONTENT_TYPE_PLAIN_0_0_4, "")
            case "/foundry/module.json":
                return HTTPStatus.OK, self._module.manifest(self.public_url(request))
            case "/foundry/module.zip":
                return HTTPStatus.OK, self._module.zip(self.public_url(request))
            case _ if file := self._site.files.get(path):
                return HTTPStatus.OK, file
            case _:
                return HTTPStatus.NOT_FOUND, _text("Croupier has no such page.")

    async def _readiness(self) -> tuple[HTTPStatus, File]:
        try:
            await self._hub.store.ping()
        except Unavailable as error:
            return HTTPStatus.SERVICE_UNAVAILABLE, _text(str(error.reason))
        return HTTPStatus.OK, _text("ready")


def _accepts_gzip(request: Request) -> bool:
    return any(_GZIP.search(each) for each in request.headers.get_all("Accept-Encoding"))


def _text(line: str) -> File:
    return File(f"{line}\n".encode(), _TEXT, "")
