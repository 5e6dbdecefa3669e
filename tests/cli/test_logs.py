import json
import logging

import pytest

from croupier.cli.logs import LogFormat

FORGERY = "Aki\n2026-01-01T00:00:00.000+00:00 ERROR   forged\r\x1b[2J\u2028\x85\ud800"


def line(log_format, text, error=None):
    trace = error and (type(error), error, None)
    return log_format.format(logging.LogRecord("croupier", logging.INFO, "", 0, "Saw %s", (text,), trace))


def test_a_name_cannot_start_a_line_or_steer_a_terminal():
    written = line(LogFormat(as_json=False), FORGERY)
    assert written.isprintable()
    assert r"Saw Aki\n2026" in written


def test_a_name_inside_a_traceback_cannot_pass_for_a_record():
    _, *trace = line(LogFormat(as_json=False), "a bug", ValueError(FORGERY)).splitlines()
    assert "ValueError" in trace[0]
    assert all(row.startswith("  | ") and row.isprintable() for row in trace)


def test_a_json_record_is_one_line_with_the_text_unchanged():
    [written] = line(LogFormat(as_json=True), FORGERY, ValueError("why")).splitlines()
    record = json.loads(written)
    assert (record["level"], record["message"]) == ("info", f"Saw {FORGERY}")
    assert "why" in record["traceback"]


@pytest.mark.parametrize("as_json", [False, True])
@pytest.mark.parametrize(
    "text", ["http://x/#token=sesame", "redis://me:sesame@x:1", "unix:///x?password=sesame", "the key open-sesame"]
)
def test_a_secret_quoted_in_an_error_is_masked(as_json, text):
    log_format = LogFormat(as_json)
    log_format.host_key = "open-sesame"
    assert "sesame" not in line(log_format, text, ValueError(text))
