"""The `brain` command: it parses, calls Brain, and prints. Commands import what they need, so that --help is quick."""

import atexit
import gc
import io
import logging
import os
import sys

from brain.cli import asking, backups, documents, facts, formulas, learning, mcp, operating, replicas, tables  # noqa: F401  (importing them registers their commands)
from brain.cli.base import app, plain
from brain.core.errors import BrainError


def main() -> None:
    if sys.getfilesystemencoding() == "ascii":  # no Chinese argument or file name could be read, so start again
        os.execve(sys.executable, [sys.executable, "-m", "brain", *sys.argv[1:]], os.environ | {"PYTHONUTF8": "1"})
    # Starting up makes many objects and little garbage, and at exit there is no point in looking for any.
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")  # a Windows pipe defaults to a code page
    if isinstance(sys.stdin, io.TextIOWrapper) and not sys.stdin.isatty():
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="surrogateescape")
    logging.basicConfig(format="brain: %(message)s")
    try:
        app()
    except BrainError as error:
        print(plain(f"brain: {error}"), file=sys.stderr)
        sys.exit(2)
