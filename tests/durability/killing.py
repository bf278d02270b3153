"""Write to a workspace, kill the writer at a seeded moment, and check what is left; then again.

    python tests/durability/killing.py HOME ROUNDS [SABOTAGE]

Each writer is forked from this process, which has everything imported. A sabotage shows that the checks can fail.
"""

import json
import os
import random
import signal
import sys
import time
import traceback
from collections import Counter
from itertools import count
from pathlib import Path

from sqlalchemy import select

from brain import Brain
from brain.knowledge import documents
from brain.learning.tables import lessons, verdicts

KINDS = ["add", "table", "teach", "teach", "feedback", "feedback"]  # the quick ones oftener, for their share of kills
NAMES = 6  # so few that most additions replace an earlier version
PARTS = 12  # of a document, each a passage
ROWS = 200
LONGEST_LIFE = 0.25  # seconds, after the first acknowledgement


def text_of(number):
    parts = (f"## Part {part}\n\nThe mark of this part is m{number}p{part}.\n" for part in range(PARTS))
    return "\n".join(parts)


def write(brain, scratch, kind, name, number):
    if kind == "add":
        (file := scratch / f"{name}.md").write_text(text_of(number))
        assert not brain.add(file).errors
    elif kind == "table":
        (file := scratch / "stock.csv").write_text(f"item,version{number}\n" + "bolt,1\n" * ROWS)
        assert not brain.add(file).errors
    elif kind == "teach":
        brain.teach(f"Who keeps key {number}?", f"keeper {number}")
    else:
        asked = brain.ask(f"{number} + 1")
        assert brain.feedback(asked.trace_id, right=False, correction=f"corrected {number}").counted


def write_for_ever(home, numbers, chance, report):
    brain = Brain.open(home)
    for number in numbers:
        step = [kind := chance.choice(KINDS), f"note{chance.randrange(NAMES)}" if kind == "add" else kind, number]
        print(json.dumps(step), file=report, flush=True)
        write(brain, home.parent, *step)
        print("done", file=report, flush=True)


def killed_writer(home, numbers, chance, sabotage):
    """The steps that it acknowledged, and the one that it was killed in, if any."""
    reading, writing = os.pipe()
    life, seed = chance.uniform(0, LONGEST_LIFE), chance.random()
    if not (writer := os.fork()):
        try:
            sabotage()
            write_for_ever(home, numbers, random.Random(seed), os.fdopen(writing, "w"))
        finally:
            traceback.print_exc()
            os._exit(1)
    os.close(writing)
    with os.fdopen(reading) as report:
        lines = [report.readline(), report.readline()]
        time.sleep(life)
        os.kill(writer, signal.SIGKILL)
        assert os.waitstatus_to_exitcode(os.waitpid(writer, 0)[1]) == -signal.SIGKILL, "the writer failed"
        lines += report.readlines()
    steps = [tuple(json.loads(line)) for line in lines[::2]]
    return steps[: len(lines) // 2], steps[len(lines) // 2 :]


def versions(brain):
    """The version of each document and table, which must be that one version all through."""
    knowledge, found = brain.knowledge, {}
    knowledge.catch_up()
    for _, document in knowledge.documents.everything():
        marks = [gene.text.split()[-1].rstrip(".") for gene in document.genes]
        name, number = document.id.removesuffix(".md"), int(marks[0][1:].partition("p")[0])
        assert marks == [f"m{number}p{part}" for part in range(PARTS)], f"half-added: {name}"
        assert knowledge.originals.read(document.id) == text_of(number).encode(), f"half-added: the file of {name}"
        indexed = knowledge.indexes.keywords.search({"mark": 1.0}, 1000, document.id)
        assert len(indexed) == len(knowledge.documents.genes(list(indexed))) == PARTS, f"half-indexed: {name}"
        found[name] = number
    for file in knowledge.tables.listed():
        found["table"] = int(file.tables[0].fields[1].name.removeprefix("version"))
        assert brain.ask("how many rows are in stock").value["rows"] in ([[ROWS]], [(ROWS,)]), "half-added: the table"
    return found


def check(brain, done, unfinished):
    """Returns the unfinished steps that took effect all the same."""
    present = versions(brain)
    with brain.knowledge.store.read() as connection:
        taught = set(connection.scalars(select(lessons.c.answer).where(~lessons.c.denies)))
        judged = len(connection.scalars(select(verdicts.c.trace)).all())

    def holds(kind, name, number):
        return present.get(name) == number or bool({f"keeper {number}", f"corrected {number}"} & taught)

    landed = [step for step in unfinished if holds(*step)]
    newest = {
        name if kind in ("add", "table") else number: (kind, name, number) for kind, name, number in done + landed
    }
    assert not (lost := [step for step in newest.values() if not holds(*step)]), f"lost: {lost}"
    assert judged == sum(kind == "feedback" for kind, *_ in done + landed), "half-added: a verdict"
    if keys := [number for kind, _, number in done if kind == "teach"]:
        assert brain.ask(f"Who keeps key {keys[-1]}?").answer == f"keeper {keys[-1]}"
    return landed


def only_acknowledge():
    Brain.teach = lambda *_: None


def commit_midway():
    def stall(connection, *_):
        connection.exec_driver_sql("COMMIT")
        time.sleep(2 * LONGEST_LIFE)
        real(connection, *_)

    real, documents.originals.keep = documents.originals.keep, stall


def main(home, rounds, sabotage=lambda: None):
    (home / "config.yaml").write_text("brain: 1\nknowledge: {starter: false}\ndispatch: {timeout: 600}\n")
    chance, done, during = random.Random(10), [], Counter()
    with Brain.open(home) as brain:
        for number, kind in enumerate(KINDS, 1):
            write(brain, home.parent, *(step := (kind, "note0" if kind == "add" else kind, number)))
            done.append(step)
        check(brain, done, [])
    for number in range(1, rounds + 1):
        acknowledged, unfinished = killed_writer(home, count(number * 1000), chance, sabotage)
        during.update(kind for kind, *_ in unfinished)
        with Brain.open(home) as brain:
            done += acknowledged + check(brain, done + acknowledged, unfinished)
    print(f"{rounds} kills, during {dict(during)}; {len(done)} writes, none lost")


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]), *(globals()[name] for name in sys.argv[3:]))
