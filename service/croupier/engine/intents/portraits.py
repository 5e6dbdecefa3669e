"""A character's picture. It is small and stored whole, so that no browser is sent to another site for it."""

import re
from typing import Annotated

from msgspec import Meta

from croupier.engine.model import limits
from croupier.engine.model.entries import Portrait
from croupier.engine.model.references import CharacterId
from croupier.engine.model.refusal import Refusal
from croupier.engine.rules.draft import AnyDraft
from croupier.engine.rules.events import CharacterEvent
from croupier.engine.rules.intent import Args, intent
from croupier.text.message import arg, say

_DATA_URL = re.compile(r"data:image/(webp|png|jpeg);base64,[A-Za-z0-9+/]+=*")


class SetPortrait(Args, frozen=True):
    character: CharacterId
    image: Annotated[str, Meta(max_length=limits.PORTRAIT_LENGTH)] | None


@intent("portrait.set", "owner")
def set_portrait(draft: AnyDraft, args: SetPortrait) -> None:
    """Give a character a picture, as a WebP, PNG or JPEG data URL, or take it away with null."""
    if args.image is not None and not _DATA_URL.fullmatch(args.image):
        raise Refusal("invalid", say("refusals.portrait", field=arg("image")))
    portrait = None if args.image is None else Portrait(args.image)
    if portrait != draft.state.portraits.get(args.character):
        draft.write(("portraits", args.character), portrait)
        message = say("events.portrait", name=draft.name(args.character))
        draft.emit_if(lambda sight: sight.owns(args.character), CharacterEvent("portrait", message, args.character))
