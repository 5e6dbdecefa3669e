"""Runs `croupier` and sends it a signal at a chosen call to Redis: `python interrupted.py SIGNAL WHEN restore ...`."""

import itertools
import os
import signal
import subprocess
import sys


def interrupted(how, when, *arguments):
    """`when` is a number of calls, the name of a command, or SECOND-SWAP, which only a Cluster reaches."""
    from tests.support.processes import PATIENCE, environment

    command = [sys.executable, "-P", __file__, int(how), when, *arguments]
    options = {"stdin": subprocess.DEVNULL, "capture_output": True, "text": True, "timeout": 5 * PATIENCE}
    return subprocess.run(list(map(str, command)), env=environment(), **options)


if __name__ == "__main__":
    from croupier.cli import main
    from croupier.store.client import RedisClient
    from croupier.store.staging import _SWAP

    how, when, calls, execute = int(sys.argv.pop(1)), sys.argv.pop(1), itertools.count(1), RedisClient._execute

    swaps = itertools.count(1)

    async def execute_and_signal(client, *command):
        is_second_swap = command[:2] == ("EVALSHA", _SWAP.sha) and next(swaps) == 2
        if when in (command[0], str(next(calls)), is_second_swap and "SECOND-SWAP"):
            os.kill(os.getpid(), how)
        return await execute(client, *command)

    signal.signal(signal.SIGINT, signal.default_int_handler)  # A job in the background inherits it ignored.
    RedisClient._execute = execute_and_signal
    main()
