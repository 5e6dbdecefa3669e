"""The floor: `websockets` only re-broadcasting, on the same event loop as Croupier."""

import asyncio
import sys
from collections import defaultdict

import uvloop
from websockets.asyncio.server import broadcast, serve

tables = defaultdict(set)


async def relay(socket):
    table = tables[socket.request.path]
    table.add(socket)
    try:
        async for message in socket:
            broadcast(table, message)
    finally:
        table.discard(socket)


async def main():
    async with serve(relay, "127.0.0.1", int(sys.argv[1]), compression=None):
        print("ready", flush=True)
        await asyncio.Future()


if __name__ == "__main__":
    uvloop.run(main())
