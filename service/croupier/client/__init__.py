"""A client of the wire protocol, for scripts, bots and the command line.

async with connect(invite_link) as client:
    await client.intent("points.spend", {"character": "aki"})
    print(client.view["characters"]["aki"]["points"])
"""

from croupier.client.connection import Client, Result, connect
from croupier.client.errors import ClientError, Disconnected, Refused
from croupier.client.wire import LongText

__all__ = ["Client", "ClientError", "Disconnected", "LongText", "Refused", "Result", "connect"]
