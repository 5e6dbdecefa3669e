"""What commands print. Data goes to standard output; progress and complaints go to standard error."""

import re
import sys

# Line breaks, terminal escapes, marks that reverse the reading order, and halves of characters.
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


class Failure(Exception):
    """A command cannot go on. The message says why, and what to change."""


def one_line(text: str) -> str:
    """Text from users, made unable to start a line or steer a terminal."""
    return _UNPRINTABLE.sub(lambda found: found[0].encode("unicode_escape").decode(), text)


def say(text: str = "") -> None:
    print(one_line(text), flush=True)


def complain(text: str) -> None:
    print(f"croupier: {one_line(text)}", file=sys.stderr)
