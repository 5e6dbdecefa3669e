"""The commands, gathered."""

import io
import sys
from typing import Annotated

import typer

from croupier import __version__
from croupier.cli import tables
from croupier.cli.actors import import_actors
from croupier.cli.backup import backup, restore
from croupier.cli.doctor import doctor
from croupier.cli.invite import invite
from croupier.cli.output import Failure, complain
from croupier.cli.serve import serve
from croupier.client import ClientError
from croupier.store.errors import BackupError, StartupError, Unavailable

app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False, rich_markup_mode=None)
app.command()(serve)
app.add_typer(tables.app, name="table")
app.command()(invite)
app.command("import")(import_actors)
app.command()(backup)
app.command()(restore)
app.command()(doctor)


def _show_version(asked: bool) -> None:
    if asked:
        print(f"croupier {__version__}")
        raise typer.Exit


@app.callback()
def _croupier(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """A table service that rolls the dice and keeps the points."""


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # A name may hold what the terminal's encoding does not.
    try:
        app(prog_name="croupier")
    except (Failure, StartupError, BackupError, Unavailable, ClientError, OSError) as error:
        complain(str(error))
        sys.exit(1)
    except MemoryError:
        complain("There is not enough memory for that: free some, or raise this process's limit.")
        sys.exit(1)
