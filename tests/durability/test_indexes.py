"""An index that is lost or damaged is rebuilt from the store."""

import os
import random
import shutil
import time

import pytest

from brain.knowledge import segments

QUESTION = "What is the impeller of the P-200 made of?"
FILES = ["*.idx", "*.term", "*.fast", "*.fieldnorm", "*.store", "meta.json", ".managed.json", "revision-*"]
HARMS = {
    "deleted": lambda file: file.unlink(),
    "cut": lambda file: file.write_bytes(file.read_bytes()[: file.stat().st_size // 2]),
    "noise": lambda file: file.write_bytes(random.Random(0).randbytes(file.stat().st_size)),
}


def eventually(holds):
    deadline = time.monotonic() + 60
    while not holds():
        assert time.monotonic() < deadline
        time.sleep(0.05)


@pytest.mark.parametrize("harm", HARMS)
def test_any_file_of_the_keyword_index_may_be_harmed_while_in_use(filled, home, open_brain, harm, monkeypatch):
    monkeypatch.setattr(segments, "IDLE_SHARE", 0)
    brain, note = open_brain(), home.parent / "note.txt"
    assert "bronze" in brain.ask(QUESTION).answer
    for number, pattern in enumerate(FILES, 100):
        for file in [*home.glob(f"data/keywords/{pattern}")] or pytest.fail(f"no {pattern}"):
            HARMS[harm](file)
        assert "bronze" in brain.ask(QUESTION).answer, pattern
        note.write_text(f"The boiler room is behind door {number}.")
        assert not brain.add(note).errors
        assert str(number) in brain.ask("Which door is the boiler room behind?").answer, pattern
        assert not brain.knowledge.indexes.keywords.fault, pattern


@pytest.mark.parametrize("large", [False, True])
def test_one_wrong_bit_is_found_at_once_or_else_by_warming(filled, home, open_brain, large, monkeypatch):
    monkeypatch.setattr(segments, "SMALL", 0 if large else segments.SMALL)
    open_brain().ask(QUESTION)
    file = next(home.glob("data/keywords/*.term"))
    content = bytearray(file.read_bytes())
    content[100] ^= 0x10
    file.write_bytes(content)
    os.utime(file, (0, 0))  # a failing disk leaves no time stamp
    brain = open_brain()
    if large:
        brain.knowledge.indexes.warm()
    assert "bronze" in brain.ask(QUESTION).answer
    assert not file.exists()


@pytest.mark.parametrize("harm", HARMS)
def test_a_table_is_copied_again(filled, home, open_brain, harm):
    brain = open_brain()
    for _ in range(2):
        assert "165" in brain.ask("total amount of orders in Oslo").answer
        for file in [*home.glob("data/tables/*.sqlite")] or pytest.fail("no copy"):
            HARMS[harm](file)


def test_nothing_but_the_store_is_needed(filled, home, open_brain, whole):
    brain = open_brain()
    assert "165" in brain.ask("total amount of orders in Oslo").answer
    for folder in filter(os.path.isdir, (home / "data").iterdir()):
        shutil.rmtree(folder)
    whole(brain)
    eventually(lambda: brain.ask(QUESTION) and any(home.glob("data/keywords/*.term")))


def test_a_damaged_graph_of_vectors_is_made_again(home, configure, open_brain, monkeypatch):
    monkeypatch.setenv("BRAIN_MODELS__ENABLED", "true")
    configure(knowledge={"starter": False}, models={"exact_search": 5}, thinking={"deadline": 600})
    brain = open_brain()
    if not brain.knowledge.indexes.dense:
        pytest.skip("run `brain models pull`")
    (notes := home.parent / "notes").mkdir()
    for number in range(20):
        (notes / f"{number}.txt").write_text(f"Pen {number} is empty." if number else "Dogs are not allowed indoors.")
    brain.add(notes)
    brain.knowledge.indexes.warm()
    dense = brain.knowledge.indexes.dense
    for harm in (lambda file: file.write_bytes(file.read_bytes()[:-1500] + b"\xfe" * 1500), HARMS["deleted"]):
        [graph] = home.glob("data/vectors/*.usearch")
        harm(graph)
        harmed = dense.neighbours.mark()
        [nearest] = dense.neighbours.nearest(dense.embedder.query("室内允许带狗吗"), 1, brain.knowledge.revision)
        assert "Dogs" in brain.knowledge.documents.genes([nearest])[nearest].text
        eventually(lambda harmed=harmed: dense.neighbours.mark() not in (None, harmed))
