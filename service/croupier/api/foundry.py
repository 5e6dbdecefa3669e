"""What the Foundry module and actor files ask for."""

from msgspec import to_builtins

from croupier.api.operation import GM_ONLY, SEATED, Context, Seq, operation
from croupier.engine.model.refusal import Refusal
from croupier.engine.model.state import AnyState
from croupier.engine.model.values import Input, Json, Name
from croupier.engine.rules.actors import Fields
from croupier.engine.rules.game import game_of
from croupier.foundry.actor_files import changes_from, read_actor_file
from croupier.tables.work import off_loop
from croupier.text.message import say


class Posted(Input, frozen=True):
    seq: Seq


class ActorFile(Input, frozen=True):
    file: Name
    data: bytes
    starting_values: bool = False


class ActorSets(Input, frozen=True):
    actor: Json


@operation("query", "actor.read", GM_ONLY)
async def read_actors(context: Context, args: ActorFile) -> Json:
    """Read a Foundry actor export (`data`, in base64) into `character.put` args, and say what they would change."""
    return await off_loop(_read, context.table.state, args)


def _read(state: AnyState, args: ActorFile) -> Json:
    characters = read_actor_file(args.data, args.file, state, starting_values=args.starting_values)
    changes = {each["id"]: to_builtins(changes_from(state, each)) for each in characters}
    return {"characters": characters, "changes": changes}


@operation("query", "actor.sets", GM_ONLY)
async def actor_sets(context: Context, args: ActorSets) -> Json:
    """How an actor's own labels would be matched to the game's."""
    state = context.table.state
    reader = game_of(state).actors
    return {"sets": reader.sets(Fields(args.actor), state.table) if reader else []}


@operation("query", "scribe.posted", SEATED)
async def scribe_posted(context: Context, args: Posted) -> Json:
    """As the table's scribe, say that the cards up to a seq are in the chat."""
    if context.scribe is None:
        raise Refusal("forbidden", say("refusals.not_scribe"))
    await context.scribe.note_posted(args.seq)
    return {}
