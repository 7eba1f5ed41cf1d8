import json
import os
import shlex
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.fixture
def command(tmp_path, monkeypatch):
    """Runs the command line with --json, in the test's own folder."""
    monkeypatch.chdir(tmp_path)
    cargo = ["cargo", "run", "--quiet", "--manifest-path", ROOT / "Cargo.toml", "--"]

    def run(arguments):
        env = {**os.environ, "ODDSROOM_HOME": str(tmp_path)}
        words = [*cargo, *shlex.split(arguments), "--json"]
        return json.loads(subprocess.run(words, env=env, check=True, stdout=subprocess.PIPE).stdout)

    return run
