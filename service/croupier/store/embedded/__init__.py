"""The Redis that Croupier runs for itself when it is given no other."""

from croupier.store.embedded.server import embedded_redis, rebuilding

__all__ = ["embedded_redis", "rebuilding"]
