"""A circuit breaker, so that requests which queued behind a slow failure of Redis do not each wait for their own."""

import time

from croupier.store.errors import Unavailable

OPEN_SECONDS = 0.5
_SLOW_SECONDS = 1


class Breaker:
    def __init__(self) -> None:
        self._open_until = 0.0
        self._cause = Unavailable()

    def require_closed(self) -> None:
        if time.monotonic() < self._open_until:
            raise self._cause.with_traceback(None)

    def failed(self, cause: Unavailable, started: float) -> None:
        """Open if the work that failed had been slow. `started` is by `time.monotonic`."""
        moment = time.monotonic()
        if moment - started > _SLOW_SECONDS and moment >= self._open_until:
            self._open_until, self._cause = moment + OPEN_SECONDS, cause
