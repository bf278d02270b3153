"""The intuition route against pint and sympy, warm and cold. Exits with 1 if a ratio misses its target.

python benchmarks/intuition.py
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import pint
import sympy

from brain import Brain

QUESTION = "{volts}V 100欧姆电流多少"
WARM_TARGET, COLD_TARGET = 0.2, 2.0
WARM_ROUNDS, WARM_CALLS, COLD_ROUNDS = 10, 100, 7
IDLE_COLUMN = """
from brain import Candidate, Column, hookimpl

class Idle(Column):
    name, intent = "formula", "FORMULA"

    def answer(self, question, context):
        return Candidate("1 A", 1.0, route="intuition", value={"number": 1.0})

@hookimpl
def brain_columns():
    return [Idle()]
"""


def medians_ms(rounds: int, calls: int, *contenders: Callable[[int], object]) -> list[float]:
    """The contenders take turns, so that a busy moment slows them alike. No two timed calls get the same number."""
    times: list[list[float]] = [[] for _ in contenders]
    for contender in contenders:
        contender(12)
    for turn in range(rounds):
        for contender, own in zip(contenders, times, strict=True):
            for number in range(turn * calls + 1, (turn + 1) * calls + 1):
                start = time.perf_counter()
                contender(number)
                own.append((time.perf_counter() - start) * 1000)
    return list(map(statistics.median, times))


def asker(brain: Brain) -> Callable[[int], None]:
    def ask(volts: int) -> None:
        answer = brain.ask(QUESTION.format(volts=volts))
        if (answer.status, answer.route) != ("answered", "intuition"):
            sys.exit(f"not an intuition-route answer: {answer}")

    return ask


def solver() -> Callable[[int], object]:
    """What a request costs when the units are parsed by pint and the equation is solved afresh by sympy."""
    units = pint.UnitRegistry()
    u, i, r = sympy.symbols("U I R")

    def solve(volts: int) -> object:
        known = {u: units.Quantity(f"{volts} V"), r: units.Quantity("100 ohm")}
        equation = sympy.Eq(u, i * r).subs({symbol: q.to_base_units().magnitude for symbol, q in known.items()})
        return units.Quantity(float(sympy.solve(equation, i)[0]), "A").to_compact()

    return solve


def python(*arguments: str) -> Callable[[int], object]:
    # With bytecode cached, as after any install by pip.
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    return lambda _: subprocess.run([sys.executable, *arguments], env=environment, check=True, capture_output=True)


def main() -> int:
    with tempfile.TemporaryDirectory() as home, tempfile.TemporaryDirectory() as idle_home:
        Path(idle_home, "plugins").mkdir()
        Path(idle_home, "plugins", "idle.py").write_text(IDLE_COLUMN)
        with Brain.open(home) as brain, Brain.open(idle_home) as idle:
            warm, pipeline, solving = medians_ms(WARM_ROUNDS, WARM_CALLS, asker(brain), asker(idle), solver())
        cold, importing, helping = medians_ms(
            COLD_ROUNDS,
            1,
            python("-m", "brain", "ask", QUESTION.format(volts=12), "--home", home),
            python("-c", "import sympy, pint; pint.UnitRegistry()"),
            python("-m", "brain", "--help"),
        )
    for label, ms, note in [
        ("pint and sympy.solve", solving, ""),
        ("Brain.ask, with its trace", warm, f"ratio {warm / solving:.2f}, target {WARM_TARGET}"),
        ("  the pipeline alone", pipeline, f"ratio {pipeline / solving:.2f}"),
        ("importing sympy and pint", importing, ""),
        ("cold `brain ask`", cold, f"ratio {cold / importing:.2f}, target {COLD_TARGET}"),
        ("`brain --help`", helping, f"ratio {helping / importing:.2f}"),
    ]:
        print(f"{label:26} {ms:9.3f} ms  {note}".rstrip())
    return int(warm > WARM_TARGET * solving or cold > COLD_TARGET * importing)


if __name__ == "__main__":
    sys.exit(main())
