"""The service's log, on standard error: one record a line, readable or JSON, with no secret in it."""

import json
import logging
import re
from datetime import UTC, datetime

from croupier.cli.output import one_line

# The service logs no secret on purpose. These catch one that is quoted in a library's error.
_TOKEN_IN_LINK = re.compile(r"(?<=token=)[^\s&\"']+")
_PASSWORD_IN_URL = re.compile(r"(?<=://)[^/\s]*(?=@)|(?<=password=)[^\s&\"']+")


def without_secrets(text: str) -> str:
    return _PASSWORD_IN_URL.sub("***", _TOKEN_IN_LINK.sub("***", text))


class LogFormat(logging.Formatter):
    def __init__(self, as_json: bool) -> None:
        super().__init__()
        self.as_json = as_json
        self.host_key: str | None = None

    def format(self, record: logging.LogRecord) -> str:
        time = datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")
        message = self._clean(record.getMessage())
        trace = self._clean(self.formatException(record.exc_info)) if record.exc_info else ""
        if self.as_json:
            fields = {"time": time, "level": record.levelname.lower(), "logger": record.name, "message": message}
            return json.dumps(fields | ({"traceback": trace} if trace else {}))
        lines = [f"{time} {record.levelname:<7} {message}", *(f"  | {line}" for line in trace.splitlines())]
        return "\n".join(map(one_line, lines))

    def _clean(self, text: str) -> str:
        if self.host_key and len(self.host_key) >= 8:  # A shorter one would be found inside ordinary words.
            text = text.replace(self.host_key, "***")
        return without_secrets(text)


def start_logging(log_format: LogFormat) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(log_format)
    # Libraries stay at warnings: below that, websockets logs every connection and the frames on it.
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("croupier").setLevel(logging.INFO)
    logging.captureWarnings(True)
