import json
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from croupier.engine.model.refusal import Refusal
from croupier.foundry.actor_files import read_actor_file
from tests.support.fuzz import mangled

SAMPLES = sorted((Path(__file__).parent / "actors").glob("*.json"))


def damaged(sample, pick):
    if pick.random() < 0.8:
        return json.dumps(mangled(json.loads(sample), pick)).encode()
    data = bytearray(sample)
    data[pick.randrange(len(data))] = pick.randrange(256)
    return bytes(data[: pick.randrange(len(data))] if pick.random() < 0.3 else data)


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.stem)
def test_a_damaged_actor_file_is_read_or_refused_by_name(path):
    pick, sample, answers = Random(path.name), path.read_bytes(), Counter()
    for _ in range(600):
        try:
            answer = "read" if read_actor_file(damaged(sample, pick), "actor.json") else "empty"
        except Refusal as refusal:
            answer = "refused" if "actor.json" in str(refusal) else str(refusal)
        answers[answer] += 1
    assert answers.keys() == {"read", "refused"}
