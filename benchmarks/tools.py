"""Arithmetic and dates, warm, through `Brain.ask`. Exits with 1 if a median is over its target.

python benchmarks/tools.py

The target is in milliseconds, so it depends on the machine. For comparison, the same run times the pipeline with a
column that does nothing, and sympy reading and working out a sum.
"""

import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

import sympy
from timing import medians_ms

from brain import Brain

TARGET_MS = 1.0
ROUNDS, CALLS = 10, 60
ARITHMETIC = [
    "{n}×48÷6等于多少",
    "what is 12% of {n}",
    "({n}+17)*3-4/5",
    "{n}的平方减九",
    "{n}元打七五折",
    "square root of {n}",
]
DATES = [
    "{n}天后是几号",
    "what date is {n} days ago",
    "明天是星期几",
    "2025年6月{day}日是星期几",
    "离元旦还有多少天",
    "how many days between 3 May 2024 and {day} June 2025",
]
IDLE_COLUMN = """
from brain import Candidate, Column, hookimpl

class Idle(Column):
    name, intent, reflex = "tool", "TOOL", True

    def answer(self, question, context):
        return Candidate("1", 1.0)

@hookimpl
def brain_columns():
    return [Idle()]
"""


def asker(brain: Brain, questions: list[str]) -> Callable[[int], None]:
    def ask(n: int) -> None:
        answer = brain.ask(questions[n % len(questions)].format(n=n, day=n % 28 + 1))
        if (answer.status, answer.column) != ("answered", "tool"):
            sys.exit(f"not answered by a tool: {answer}")

    return ask


def main() -> int:
    with tempfile.TemporaryDirectory() as home, tempfile.TemporaryDirectory() as idle_home:
        Path(idle_home, "plugins").mkdir()
        Path(idle_home, "plugins", "idle.py").write_text(IDLE_COLUMN)
        with Brain.open(home) as brain, Brain.open(idle_home) as idle:
            contenders = {
                "arithmetic": asker(brain, ARITHMETIC),
                "dates": asker(brain, DATES),
                "the pipeline alone": asker(idle, ARITHMETIC + DATES),
                "sympify": lambda n: sympy.sympify(f"({n}+17)*3-4/5"),
            }
            found = dict(zip(contenders, medians_ms(ROUNDS, CALLS, *contenders.values()), strict=True))
    for name, ms in found.items():
        print(f"{name:20} {ms:7.3f} ms  {ms / found['the pipeline alone']:5.2f} × the pipeline")
    print(f"target: {TARGET_MS} ms for arithmetic and for dates")
    return int(max(found["arithmetic"], found["dates"]) > TARGET_MS)


if __name__ == "__main__":
    sys.exit(main())
