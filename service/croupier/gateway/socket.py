"""The receiving side of one connection, below its frames."""

from websockets.asyncio.server import ServerConnection

from croupier.tables.work import LARGE_BYTES, SLICE_SECONDS


class Socket(ServerConnection):
    """A WebSocket that notes when its client sends anything, a pong included, and takes turns to read in bulk."""

    was_heard = True
    _next_large_read = 0.0  # By the loop's clock, for all connections.

    def data_received(self, data: bytes) -> None:
        self.was_heard = True
        super().data_received(data)
        if len(data) > LARGE_BYTES and not self.transport.is_closing():
            # The loop would otherwise read megabytes from each such connection before it served anyone else.
            Socket._next_large_read = max(Socket._next_large_read, self.loop.time()) + SLICE_SECONDS
            self.transport.pause_reading()
            self.loop.call_at(Socket._next_large_read, self._resume)

    def _resume(self) -> None:
        if not (self.recv_messages.paused or self.transport.is_closing()):
            self.transport.resume_reading()
