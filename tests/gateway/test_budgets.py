import asyncio
import time
from contextlib import suppress

import pytest

from croupier.api.odds_pool import Calculator
from croupier.engine.rules.game import Odds
from croupier.gateway import limits
from croupier.gateway.budget import Budgets
from croupier.tables.work import charge_for_thread, off_loop


def waits(budgets, user):
    waiting = budgets.wait_for(user)
    try:
        waiting.send(None)
    except StopIteration:
        return False
    waiting.close()
    return True


def burn(seconds):
    end = time.thread_time() + seconds
    while time.thread_time() < end:
        pass


@pytest.mark.parametrize(
    ("kind", "per_second"),
    [("cpu", limits.CPU_SHARE), ("received", limits.RECEIVED_PER_SECOND), ("sent", limits.SENT_PER_SECOND)],
)
async def test_a_user_past_their_burst_waits_and_nobody_else_does(kind, per_second):
    budgets, unlimited = Budgets(limits.FRAMES_PER_SECOND), Budgets(0)
    outcomes = []
    for _ in range(2):
        for each in (budgets, unlimited):
            each.charge("ana", **{kind: 0.8 * limits.BURST_SECONDS * per_second})
        outcomes.append(waits(budgets, "ana"))
    assert outcomes == [False, True]
    assert not waits(budgets, "ben")
    assert not waits(unlimited, "ana")


async def test_work_is_charged_on_the_loop_and_in_threads_but_waiting_is_not():
    charges = []
    budgets = Budgets(limits.FRAMES_PER_SECOND)
    budgets.charge = lambda user, cpu: charges.append(cpu)
    charge_for_thread.set(charges.append)

    async def request():
        burn(0.02)
        with suppress(TimeoutError):
            async with asyncio.timeout(0.2):
                await asyncio.Event().wait()
        await off_loop(burn, 0.02)
        return "done"

    assert await budgets.metered("ana", request()) == "done"
    assert 0.04 <= sum(charges) < 0.2


async def order_served(askers):
    calculator, served = Calculator(), []

    async def ask(number, table, user, dice=30):
        await calculator.calculate(Odds(dict, ((("number", number),),), dice), table, user)
        served.append(user)

    try:
        await asyncio.gather(*(ask(number, *asker) for number, asker in enumerate(askers)))
    finally:
        calculator.close()
    return served


async def test_each_user_and_each_table_has_one_place_in_the_queue_for_odds():
    askers = [("one", "hog")] * 6 + [("one", "ana"), ("two", "ben")]
    assert await order_served(askers) == ["hog", "ben", "ana", *["hog"] * 5]


async def test_the_odds_of_fewer_dice_go_first():
    askers = [("one", "first", 30), ("two", "large", 30), ("three", "middle", 26), ("four", "small", 22)]
    assert await order_served(askers) == ["first", "small", "middle", "large"]
