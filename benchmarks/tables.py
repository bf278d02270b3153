"""A million rows: what a question costs beyond its SQL, and the memory that loading needs. Exits with 1 on a miss.

python benchmarks/tables.py [ROWS]
"""

import random
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path

from brain import Brain

MOST_OVERHEAD_MS = 20
MOST_MEMORY_GROWTH = 1.25  # for ten times the rows
ROUNDS = 7
QUESTIONS = [
    "一共有多少笔运单",
    "运单T0000777的运费是多少",
    "2025年3月发往洛阳的运费合计",
    "各目的地的平均重量",
    "运费最高的三笔运单的运单号",
    "How many 运单 have a 重量 over 900?",
]
LOAD = """
import resource, sys, brain.knowledge.tables as tables, pathlib
from brain.store.database import Store
tables.Tables(Store(pathlib.Path(sys.argv[1]))).add(pathlib.Path(sys.argv[2]))
used = resource.getrusage(resource.RUSAGE_SELF)
print(used.ru_utime + used.ru_stime, used.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))
"""


def load(home: Path, rows: int) -> float:
    """Add a table of so many rows in a process of its own, and return that process's peak memory in MB."""
    chance, file = random.Random(1), home / "运单.csv"
    towns = ["洛阳", "开封", "安阳", "南阳", "信阳", "许昌"]
    home.mkdir()
    with file.open("w", encoding="utf-8") as out:
        out.write("运单号,发货日期,目的地,重量,运费\n")
        for number in range(rows):
            day = date(2024, 1, 1) + timedelta(chance.randrange(730))
            out.write(
                f"T{number:07},{day},{chance.choice(towns)},{chance.randrange(1000)},{chance.random() * 5e3:.2f}\n"
            )
    seconds, peak = map(float, subprocess.check_output([sys.executable, "-c", LOAD, home / "data", file]).split())
    print(f"{rows:>9,} rows loaded in {seconds:.1f} s of processor time, peak {peak:.0f} MB", flush=True)
    return peak


def ms(work: Callable[[], object]) -> float:
    """Processor time, of all threads, so that other programs on the machine count for little."""
    start = time.process_time()
    work()
    return (time.process_time() - start) * 1000


def overhead(brain: Brain, database: sqlite3.Connection, question: str) -> float:
    """Answering and the bare SQL take turns, and the quickest of each is compared: noise only ever adds."""
    value = brain.ask(question).value
    assert value and value["kind"] == "table", question
    rounds = [
        (ms(lambda: brain.ask(question)), ms(lambda: database.execute(value["sql"], value["parameters"]).fetchall()))
        for _ in range(ROUNDS)
    ]
    asked, bare = map(min, zip(*rounds, strict=True))
    print(f"{asked:7.1f} ms against {bare:7.1f} ms for its SQL: {asked - bare:+6.1f} ms  {question}")
    return asked - bare


def main() -> int:
    rows = int(sys.argv[1]) if len(sys.argv) > 1 else 1_000_000
    with tempfile.TemporaryDirectory() as scratch:
        small, large = load(Path(scratch, "small"), rows // 10), load(Path(scratch, "large"), rows)
        with Brain.open(Path(scratch, "large")) as brain:
            [added] = brain.knowledge.tables.listed()
            with closing(sqlite3.connect(added.copy)) as database:
                extra = [overhead(brain, database, question) for question in QUESTIONS]
    print(f"overhead: median {statistics.median(extra):.1f} ms, worst {max(extra):.1f} ms (at most {MOST_OVERHEAD_MS})")
    print(f"memory for ten times the rows: {large / small:.2f} times (at most {MOST_MEMORY_GROWTH})")
    return max(extra) > MOST_OVERHEAD_MS or large / small > MOST_MEMORY_GROWTH


if __name__ == "__main__":
    sys.exit(main())
