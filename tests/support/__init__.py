"""What tests share: real processes to start, seats to play from, and sheets to play with."""

from tests.support.processes import HOST_KEY, RedisServer, Service, croupier, doctor, eventually, free_port
from tests.support.seats import Seat, Table, has
from tests.support.sheets import agent, samurai, traits

__all__ = [
    "HOST_KEY",
    "RedisServer",
    "Seat",
    "Service",
    "Table",
    "agent",
    "croupier",
    "doctor",
    "eventually",
    "free_port",
    "has",
    "samurai",
    "traits",
]
