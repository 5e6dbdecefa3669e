"""The commands, gathered."""

import sys
from typing import Annotated

import typer

from croupier import __version__
from croupier.cli.output import Failure, complain
from croupier.cli.serve import serve
from croupier.store.errors import StartupError

app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False, rich_markup_mode=None)
app.command()(serve)


def _show_version(asked: bool) -> None:
    if asked:
        print(f"croupier {__version__}")
        raise typer.Exit


@app.callback()
def _croupier(
    version: Annotated[bool, typer.Option("--version", callback=_show_version, help="Show the version.")] = False,
) -> None:
    """A table service that rolls the dice and keeps the points."""


def main() -> None:
    try:
        app(prog_name="croupier")
    except (Failure, StartupError) as error:
        complain(str(error))
        sys.exit(1)
