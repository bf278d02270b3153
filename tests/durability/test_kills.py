"""SIGKILL during add, teach and feedback loses nothing that was acknowledged. `TEST_KILLS=200` runs it in full."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(not hasattr(os, "fork"), reason="the writers are forked")


def kill(home, *arguments):
    script = Path(__file__).with_name("killing.py")
    return subprocess.run([sys.executable, script, home, *arguments], capture_output=True, encoding="utf-8")


def test_nothing_is_lost_or_half_added(home):
    done = kill(home, os.environ.get("TEST_KILLS", "8"))
    assert done.returncode == 0, done.stderr
    print(done.stdout)


@pytest.mark.parametrize(("sabotage", "found"), [("only_acknowledge", "lost"), ("commit_midway", "half-added")])
def test_a_store_that_breaks_its_promise_is_caught(home, sabotage, found):
    assert f"AssertionError: {found}" in kill(home, "30", sabotage).stderr
