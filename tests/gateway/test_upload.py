import json
from random import Random

import pytest

from croupier.engine.model.refusal import Refusal
from croupier.gateway.upload import Upload

TEXT = 'a "text": "\\" \\\\ \\u0041 🎲🎲 雪\n\x01\\'


def uploaded(source, size, role="host"):
    upload = Upload("id", role)
    parts = [source[start : start + size] for start in range(0, len(source), size)]
    for part in parts:
        upload.add(part)
    args = upload.args(len(parts))
    return args | {"text": b"".join(upload.text.pieces).decode()} if upload.text else args


@pytest.mark.parametrize("ensure_ascii", [True, False])
@pytest.mark.parametrize("role", ["host", "gm"])
def test_args_are_the_same_wherever_the_parts_are_cut(role, ensure_ascii):
    pick = Random(1)
    for size in range(1, 60):
        text = "".join(pick.choices(TEXT, k=size))
        for args in ({"text": TEXT + text, "name": TEXT}, {"name": TEXT, "text": text}, {"text": ""}):
            assert uploaded(json.dumps(args, ensure_ascii=ensure_ascii), size, role) == args


@pytest.mark.parametrize("source", ['{"text": "cut short', '{"text": "\\x"}', '{"text": "\\ud800"}', '{"text": "a"'])
def test_text_that_is_not_json_is_refused(source):
    for size in (1, 5, 100):
        with pytest.raises(Refusal) as refused:
            uploaded(source, size)
        assert refused.value.code == "invalid"


def test_an_upload_of_countless_small_values_is_refused_unparsed():
    with pytest.raises(Refusal) as refused:
        uploaded(json.dumps({"junk": [[]] * 200_000}), 100_000, "gm")
    assert refused.value.message.key == "refusals.frame.too_many_values"
