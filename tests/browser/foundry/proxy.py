"""A loopback proxy to put in front of the service or the stand-in: it can add TLS, take a path prefix, and go down."""

import asyncio
import ssl
import subprocess
import threading
from contextlib import suppress

NOT_FOUND = b"HTTP/1.1 404 Not Found\r\nContent-Length: 0\r\nConnection: close\r\n\r\n"


def self_signed(folder):
    key, certificate = folder / "key.pem", folder / "certificate.pem"
    request = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=127.0.0.1"
    subprocess.run([*request.split(), "-keyout", key, "-out", certificate], check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    return context


class Proxy:
    def __init__(self, port, prefix="", tls=None):
        self.target, self.prefix = port, prefix
        self.is_up = True
        self.passes_requests = True
        self.writers = set()
        self.loop = asyncio.new_event_loop()
        self.thread = threading.Thread(target=self.loop.run_forever, daemon=True)
        self.thread.start()
        self.server = self.run(asyncio.start_server(self.attend, "127.0.0.1", 0, ssl=tls))
        self.origin = f"{'https' if tls else 'http'}://127.0.0.1:{self.server.sockets[0].getsockname()[1]}"
        self.url = self.origin + prefix

    def run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self.loop).result()

    async def attend(self, reader, writer):
        self.writers.add(writer)
        with suppress(OSError, ValueError):
            method, path, version = (await reader.readline()).decode().split(" ")
            if self.is_up and path.startswith(f"{self.prefix}/"):
                far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self.target)
                self.writers.add(far_writer)
                far_writer.write(f"{method} {path.removeprefix(self.prefix)} {version}".encode())
                await asyncio.gather(self.pipe(reader, far_writer, outward=True), self.pipe(far_reader, writer))
            elif self.is_up:
                await reader.readuntil(b"\r\n\r\n")
                writer.write(NOT_FOUND)
        writer.close()

    async def pipe(self, reader, writer, outward=False):
        with suppress(OSError):
            while data := await reader.read(65536):
                if self.passes_requests or not outward:
                    writer.write(data)
        writer.close()

    async def cut_all(self):
        while self.writers:
            self.writers.pop().transport.abort()

    def go_silent(self):
        """Leave connections open but swallow what clients send, as a dying network does."""
        self.passes_requests = False

    def go_down(self):
        self.is_up = False
        self.run(self.cut_all())

    def come_back(self):
        self.is_up = self.passes_requests = True

    async def finish(self):
        self.server.close()
        await self.cut_all()
        await asyncio.gather(*asyncio.all_tasks() - {asyncio.current_task()}, return_exceptions=True)

    def stop(self):
        self.is_up = False
        self.run(self.finish())
        self.loop.call_soon_threadsafe(self.loop.stop)
        self.thread.join()
        self.loop.close()
