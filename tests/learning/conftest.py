"""Workspaces with the memory column, and beside it only the columns that a test names."""

import json
import pkgutil

import pytest

import brain.columns
from brain.learning.browsing import list_lessons

COLUMNS = [module.name for module in pkgutil.iter_modules(brain.columns.__path__)]


@pytest.fixture
def pupil(configure, open_brain):
    """A brain that has been taught: `pupil({"question": "answer"}, beside=["tool"], learning={...})`."""

    def make(lessons=(), *, beside=(), learning=()):
        off = [f"columns.{name}" for name in COLUMNS if name not in ("memory", *beside)]
        learning = {"replay": {"after": 10**6}, **dict(learning)}  # only a test that wants it sleeps in the background
        patient = {"timeout": 600}  # on a busy machine, a column's first answer can take longer than it may
        sections = {"columns": {name: {**patient} for name in ("memory", *beside)}, "thinking": {"deadline": 600}}
        configure(knowledge={"starter": False}, plugins={"disabled": off}, learning=learning, **sections)
        opened = open_brain()
        for question, answer in dict(lessons).items():
            opened.teach(question, answer)
        return opened

    return make


@pytest.fixture
def said():
    """The answer, or None if there is none."""

    def ask(brain, question, **options):
        answer = brain.ask(question, **options)
        return answer.answer if answer.status == "answered" else None

    return ask


@pytest.fixture
def listed():
    return lambda brain, layer=None, search="": list_lessons(brain.learning, layer, search, 1000, 0)


@pytest.fixture
def jsonl(tmp_path):
    def write(name, records):
        file = tmp_path / name
        file.write_text("\n".join(json.dumps(record, ensure_ascii=False) for record in records), "utf-8")
        return file

    return write
