"""QR codes, so that a link can go from the GM's screen to a player's phone."""

from typing import Annotated

from msgspec import Meta

from croupier.api.operation import GM_ONLY, HOST, Context, operation
from croupier.engine.model.values import Input
from croupier.engine.views.shapes import View
from croupier.tables.work import off_loop


class AskQrCode(Input, frozen=True):
    text: Annotated[str, Meta(min_length=1, max_length=500)]  # In UTF-8 that always fits the largest code.


class QrCode(View, frozen=True):
    rows: list[str]  # "1" is a dark square. The light margin is included.


@operation("query", "qr", HOST | GM_ONLY)
async def qr_code(context: Context, args: AskQrCode) -> QrCode:
    """A QR code of some text, as `rows` of 0 and 1."""
    return await off_loop(_encoded, args.text)


def _encoded(text: str) -> QrCode:
    import segno  # Few services ever need it, and it is slow to import.

    code = segno.make_qr(text, error="m", encoding="utf-8")
    return QrCode(["".join(map(str, row)) for row in code.matrix_iter()])
