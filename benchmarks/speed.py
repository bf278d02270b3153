"""Local Brain beside its alternatives, each pair in one run. Exits with 1 if a target is missed.

    python benchmarks/speed.py [FACT_SUITE ...] [--rows http formula facts memory cold] [--keep FOLDER]

A fact suite is a folder with corpus.jsonl and cases.jsonl. The row `facts` needs one, the models, and Haystack (see
peer.py). The row `memory` needs Linux. Run it on a quiet machine.
"""

import argparse
import asyncio
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import pint
import retrieval
import serving
import sympy
from timing import medians_ms

from brain import Answer, Brain, Source
from brain.bench.cases import Case, read_cases

LEXICAL, MODELS = ({"BRAIN_MODELS__ENABLED": switch} for switch in ("false", "true"))
FORMULA, FACT = "{}V 100欧姆电流多少", "双人间租金是多少"
PASSAGES = 100_000


class Line(NamedTuple):
    work: str
    measured: str
    target: str = ""
    holds: bool = True


class Graded(NamedTuple):
    is_right: bool
    score: float  # how sure it was
    ms: float


def http(_: argparse.Namespace) -> Iterator[Line]:
    with serving.bare() as bare, serving.brain() as ours:
        rounds = [(serving.rate(bare, 3), serving.rate(ours, 3)) for _ in range(3)]
    echo, asked = map(statistics.median, zip(*rounds, strict=True))
    measured = f"{asked:.0f} a second, 1/{echo / asked:.1f} of the echo route's {echo:.0f}"
    yield Line("intuition route over HTTP", measured, "1/8", 8 * asked >= echo)


def formula(_: argparse.Namespace) -> Iterator[Line]:
    units, (u, i, r) = pint.UnitRegistry(), sympy.symbols("U I R")

    def solve(volts: int) -> None:
        known = {u: units.Quantity(f"{volts} V"), r: units.Quantity("100 ohm")}
        equation = sympy.Eq(u, i * r).subs({symbol: q.to_base_units().magnitude for symbol, q in known.items()})
        units.Quantity(float(sympy.solve(equation, i)[0]), "A").to_compact()

    def ask(volts: int) -> None:
        if (answer := brain.ask(FORMULA.format(volts))).route != "intuition" or not answer.value:
            sys.exit(f"not an answer by the intuition route: {answer}")

    with tempfile.TemporaryDirectory() as home, Brain.open(home) as brain:
        ours, theirs = medians_ms(10, 100, ask, solve)
    measured = f"{ours:.2f} ms, {theirs / ours:.1f} times faster than pint and sympy's {theirs:.2f} ms"
    yield Line("one formula, in process", measured, "10 times", theirs >= 10 * ours)


def facts(options: argparse.Namespace) -> Iterator[Line]:
    for suite in options.suites:
        cases = list(read_cases(suite / "cases.jsonl"))
        cases = random.Random(0).sample(cases, min(options.sample, len(cases)))
        with tempfile.TemporaryDirectory() as home, Brain.open(home) as brain:
            brain.add(suite / "corpus.jsonl")
            brain.warm()
            if not (status := brain.knowledge.indexes.status())["models"]:
                sys.exit(f"no models: {status['why_no_models']}")
            answers, models = [brain.ask(case.q) for case in cases], brain.settings()["values"]["models"]
        job = {"corpus": str(suite / "corpus.jsonl"), "questions": [case.q for case in cases], **models}
        peer = [options.haystack, Path(__file__).with_name("peer.py")]
        replies = json.loads(subprocess.check_output(peer, input=json.dumps(job), text=True))
        theirs = [_graded(case, reply) for case, reply in zip(cases, replies, strict=True)]
        yield from _compared(suite.name, cases, answers, theirs)


def _graded(case: Case, reply: dict) -> Graded:
    sources = [Source(document, "", "") for document in reply["sources"]]
    answer = Answer(answer=reply["answer"], sources=sources, intent="FACT", confidence=1.0)
    return Graded(case.expect.accepts(answer, case.lang), reply["score"], reply["ms"])


def _compared(name: str, cases: Sequence[Case], answers: Sequence[Answer], theirs: list[Graded]) -> Iterator[Line]:
    """Haystack never declines, so it is given, with hindsight, the best threshold that makes it wrong no more often."""
    given = [(case, answer) for case, answer in zip(cases, answers, strict=True) if answer.status == "answered"]
    right = sum(case.expect.accepts(answer, case.lang) for case, answer in given)
    wrong, surest = len(given) - right, [one.is_right for one in sorted(theirs, key=lambda one: -one.score)]
    as_careful = max(sum(surest[:n]) for n in range(len(surest) + 1) if surest[:n].count(False) <= wrong)
    measured = f"{right} right and {wrong} wrong of {len(cases)}; Haystack {as_careful} with no more wrong"
    yield Line(f"facts, {name}", measured, "as many", right >= as_careful)
    yield Line("", f"Haystack, answering all: {sum(surest)} right and {surest.count(False)} wrong")
    ours, peers = statistics.fmean(one.elapsed_ms for one in answers), statistics.fmean(one.ms for one in theirs)
    measured = f"a mean of {ours:.0f} ms, {peers / ours:.0f} times faster than Haystack's {peers:.0f} ms"
    yield Line("", measured, "10 times", peers >= 10 * ours)


def memory(options: argparse.Namespace) -> Iterator[Line]:
    home = retrieval.built(options.keep / str(PASSAGES), PASSAGES)
    asked = [question for question, _ in retrieval.questions(PASSAGES)]

    def question(chance: random.Random) -> str:
        return chance.choice([chance.choice(asked), serving.mixed(chance)])

    for name, environment, most in [("without models", LEXICAL, 400), ("with models", MODELS, 1200)]:
        if environment is MODELS:
            retrieval.apart("fill_vectors", home, PASSAGES, MODELS)
        with serving.serving("brain", "serve", "--home", str(home), environment=environment) as (port, pid):
            asyncio.run(serving.run(port, pid, 4, 15, question))
            own, *workers = _peaks_mb(pid)
        measured = f"a peak of {own + sum(workers):.0f} MB, of which {sum(workers):.0f} in worker processes"
        yield Line(f"serving {PASSAGES:,} passages {name}", measured, f"{most} MB", own + sum(workers) <= most)


def _peaks_mb(pid: int | str) -> Iterator[float]:
    """Of a process and all its descendants. The pages that they share are counted in each."""
    yield int(Path(f"/proc/{pid}/status").read_text().split("VmHWM:")[1].split()[0]) / 1024
    for children in Path(f"/proc/{pid}/task").glob("*/children"):
        for child in children.read_text().split():
            yield from _peaks_mb(child)


def cold(_: argparse.Namespace) -> Iterator[Line]:
    """A new process each time, with bytecode cached, as after any install by pip."""
    inherited = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    with tempfile.TemporaryDirectory() as home:

        def brain(*arguments: str | Path, environment: dict[str, str] = MODELS) -> Callable[[int], object]:
            command, env = [sys.executable, "-m", "brain", *arguments], inherited | environment | {"BRAIN_HOME": home}
            return lambda _: subprocess.run(command, env=env, check=True, capture_output=True)

        brain("add", serving.MANUALS / "corpus", serving.MANUALS.with_name("manuals-zh") / "corpus")(0)
        commands = {
            "a formula": (brain("ask", FORMULA.format(12)), 1),
            "a date": (brain("ask", "下周三是几号"), 1),
            "a fact, without models": (brain("ask", FACT, environment=LEXICAL), 2),
            "a fact, with models": (brain("ask", FACT), 2),
            "  if it needs both": (brain("ask", FACT, environment=MODELS | retrieval.DEAREST), 2),
            "`brain --help`": (brain("--help"), 0.2),
        }
        times = medians_ms(5, 1, *(command for command, _ in commands.values()))
    for (name, (_, most)), ms in zip(commands.items(), times, strict=True):
        yield Line(f"cold: {name}", f"{ms / 1000:.2f} s", f"{most} s", ms <= 1000 * most)


def main() -> int:
    rows = {row.__name__: row for row in (http, formula, facts, memory, cold)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("suites", nargs="*", type=Path, metavar="FACT_SUITE")
    parser.add_argument("--rows", nargs="+", choices=rows, default=list(rows))
    parser.add_argument("--sample", type=int, default=40, help="questions from each suite, since Haystack is slow")
    parser.add_argument("--haystack", default=sys.executable, metavar="PYTHON", help="one that has Haystack")
    parser.add_argument("--keep", type=Path, help="keep the large workspace here, and use it again")
    options, missed = parser.parse_args(), False
    if "facts" in options.rows and not options.suites:
        parser.error("the row `facts` needs a suite: name one, or choose other --rows")
    with tempfile.TemporaryDirectory() as scratch:
        options.keep = options.keep or Path(scratch)
        for line in (line for name in options.rows for line in rows[name](options)):
            verdict = line.target and f"({line.target}: {'holds' if line.holds else 'MISSED'})"
            print(f"{line.work:40} {line.measured}  {verdict}".rstrip(), flush=True)
            missed |= not line.holds
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
