"""The short fault run, and proof that a run can fail."""

from tests.faults.run import fault_run

SMALL = {"seed": 1, "faults": 1, "intents": 500, "tables": 4, "processes": 2}


async def test_nothing_is_lost_or_doubled_through_every_kind_of_fault(tmp_path):
    record = await fault_run(tmp_path, **SMALL)
    assert not record.problems, str(record)
    assert len(record.faults) + len(record.left_out) == 12
    assert record.counts["interrupted restores that changed nothing"]
    assert record.counts["actions taken back by a restore"]
    assert {"check.keep", "test.pass", "points.spend"} <= record.accepted.keys()
    assert {"check.roll with a technique", "turn.next", "duel.bid", "tally.add", "agent.bail_out"} <= {*record.accepted}


async def test_nothing_is_lost_or_doubled_with_the_embedded_redis(tmp_path):
    record = await fault_run(tmp_path, **SMALL, embedded=True)
    assert not record.problems, str(record)
    assert record.counts["actions stored"] > record.counts["actions that are a restore"] > 0


async def test_the_run_fails_without_the_id_check(tmp_path):
    # On two processes, the head compare stops nearly every double click by itself.
    one_process = SMALL | {"processes": 1, "intents": 1_000}
    record = await fault_run(tmp_path, **one_process, sabotage="id-check", only=["drop_the_reply_to_a_commit"])
    assert "an intent is stored twice" in record.problems, str(record)


async def test_the_run_fails_without_the_head_compare(tmp_path):
    record = await fault_run(tmp_path, **SMALL, sabotage="head-compare", only=["drop_the_reply_to_a_commit"])
    assert {"a history with gaps or repeats", "a ledger does not sum"} <= record.problems.keys(), str(record)
