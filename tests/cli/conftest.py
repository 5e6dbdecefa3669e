import json

import pytest

from tests.support import croupier


class Shell:
    """Commands on the service's own machine: they are given its data folder, and no key."""

    def __init__(self, service, folder):
        self.options = {"cwd": folder, "CROUPIER_DATA_DIR": service.data_dir}

    def run(self, *arguments):
        done = croupier(*arguments, **self.options)
        assert (done.returncode, done.stderr) == (0, "")
        return done.stdout

    def json(self, *arguments):
        return json.loads(self.run(*arguments, "--json"))

    def fails(self, *arguments, **env):
        """Returns the complaint, which must be one line."""
        done = croupier(*arguments, **self.options | env)
        assert (done.returncode, done.stdout) == (1, ""), done.stderr
        [complaint] = done.stderr.splitlines()
        return complaint


@pytest.fixture
def shell(service, tmp_path):
    return Shell(service, tmp_path)
