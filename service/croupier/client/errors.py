"""How a request can fail."""

from typing import Any


class ClientError(Exception):
    """Anything that the client raises. Its text is a sentence for a person."""


class Refused(ClientError):
    """The service said no, and nothing changed. `error` is the whole of its answer."""

    def __init__(self, error: dict[str, Any]) -> None:
        super().__init__(error["message"])
        self.code: str = error["code"]
        self.error = error


class Disconnected(ClientError):
    """The service is out of reach or turned us away. An intent under way may or may not have happened."""

    def __init__(self, message: str, close_code: int | None = None) -> None:
        super().__init__(message)
        self.close_code = close_code
