"""Parsed YAML, kept for each user, since parsing it is much of a cold start. The files are safe to delete."""

import marshal
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import yaml
from platformdirs import user_cache_path

from brain.core.files import digest

SMALLEST = 2000  # characters; less is parsed as soon as it is looked up


def cache_folder() -> Path:
    return user_cache_path("local-brain", appauthor=False)


def parsed_once(name: str, text: str, parse: Callable[[], Any]) -> Any:
    """What `parse` makes of a file's text. A copy is sealed with both, so one that is stale or damaged is not read."""
    if len(text) < SMALLEST:
        return parse()
    source = f"{sys.version} {yaml.__version__} {text}".encode(errors="surrogatepass")
    copy = cache_folder() / "parsed" / digest(name)  # a new text replaces the old one's copy
    with suppress(OSError):
        seal, _, kept = copy.read_bytes().partition(b"\n")
        if seal == digest(source + kept).encode():
            return marshal.loads(kept)
    data = parse()
    with suppress(OSError, ValueError):  # a home that cannot be written to, or a date among the data, only costs time
        kept = marshal.dumps(data)
        copy.parent.mkdir(0o700, parents=True, exist_ok=True)
        copy.write_bytes(digest(source + kept).encode() + b"\n" + kept)
    return data
