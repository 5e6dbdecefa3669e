"""What can go wrong with Redis. Each message is a sentence for a person."""


class StartupError(Exception):
    """The service cannot start. The message says why, and what to change."""


class Unavailable(Exception):
    """Redis did not answer, or cannot write. A write may or may not have happened."""
