"""The pipeline is tested with columns made for the purpose, and without the bundled ones."""

import logging
import pkgutil
import textwrap
import time
from types import SimpleNamespace

import pytest

from brain import columns, tools
from brain.cli import main
from brain.core.workspace import DEFAULTS

BUNDLED_ANSWERERS = [
    *(f"columns.{module.name}" for module in pkgutil.iter_modules(columns.__path__)),
    *(f"tools.{module.name}" for module in pkgutil.iter_modules(tools.__path__) if module.name[0] != "_"),
    *(pack.name for pack in DEFAULTS.glob("plugins/[!_]*.*")),
]
COLUMN = """\
import os, sys, time
from brain import *

class Made(Column):
    name = {name!r}
    intent = {intent!r}
    cues = [{name!r}]

    def answer(self, question, context):
{body}

@hookimpl
def brain_columns():
    return [Made()]
"""


@pytest.fixture
def bare(configure):
    """Like `configure`, with the bundled columns, tools and packs switched off."""

    def write(disabled=(), replace=None, **sections):
        configure(plugins={"disabled": [*BUNDLED_ANSWERERS, *disabled], "replace": replace or {}}, **sections)

    write()
    return write


@pytest.fixture
def plugin(home):
    """Write a file into plugins/."""

    def write(name, text):
        path = home / "plugins" / name
        path.write_text(textwrap.dedent(text).lstrip("\n"), "utf-8")
        return path

    return write


@pytest.fixture
def column(plugin, bare):
    """Drop in a column whose cue is its name. The body of its `answer` begins at line 10."""

    def write(name, body, intent=None):
        body = textwrap.indent(textwrap.dedent(body).strip("\n"), " " * 8)
        return plugin(f"{name}.py", COLUMN.format(name=name, intent=intent or name.upper(), body=body))

    return write


@pytest.fixture
def noted():
    """The details of each event of one kind in an answer's trace."""

    def find(brain, answer, event):
        return [found["details"] for found in brain.trace(answer.trace_id)["events"] if found["event"] == event]

    return find


@pytest.fixture
def eventually():
    """Wait for something to hold. The limit is only there to end a test that has failed."""

    def wait(condition):
        limit = time.monotonic() + 60
        while not (result := condition()):
            assert time.monotonic() < limit, "it never came to hold"
            time.sleep(0.02)
        return result

    return wait


@pytest.fixture
def command(home, monkeypatch, capsys):
    """Run `brain` in this process, beside `home`."""

    def run(*arguments):
        monkeypatch.setattr("sys.argv", ["brain", *map(str, arguments)])
        with pytest.raises(SystemExit) as exit:
            main()
        logging.disable(logging.NOTSET)
        out, err = capsys.readouterr()
        return SimpleNamespace(status=exit.value.code, out=out, err=err)

    monkeypatch.setenv("BRAIN_HOME", str(home))
    monkeypatch.setenv("COLUMNS", "400")
    monkeypatch.chdir(home.parent)
    return run
