"""One brain that has read the made-up manuals, and a way to drive its parts."""

import time
from datetime import datetime
from pathlib import Path

import pytest

from brain import Brain, Context, Question
from brain.core.trace import Trace

MANUALS = Path(__file__).parent / "manuals"


@pytest.fixture(scope="package")
def brain(tmp_path_factory, clean_environment):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("BRAIN_REASONING__MAX_SECONDS", "600")  # a busy machine must not cut a chain short
        with Brain.open(tmp_path_factory.mktemp("reasoning")) as opened:
            opened.add(MANUALS)
            opened.warm()
            yield opened


@pytest.fixture
def context_of():
    return lambda brain: Context(brain.assembly, Question("", datetime.now()), Trace(), time.monotonic() + 600)


@pytest.fixture
def events():
    """The details of an answer's events of one name."""

    def find(brain, answer, name):
        return [event["details"] for event in brain.trace(answer.trace_id)["events"] if event["event"] == name]

    return find


@pytest.fixture
def reading(home, configure, open_brain, tmp_path):
    """A brain without the starter that has read some texts: `reading({"a.md": "..."})`."""

    def read(texts, **sections):
        configure(**{"knowledge": {"starter": False}} | sections)
        opened = open_brain()
        for name, text in texts.items():
            (path := tmp_path / name).parent.mkdir(exist_ok=True)
            path.write_text(text, "utf-8")
            opened.add(path, domain=path.parent.name if "/" in name else None)
        return opened

    return read
