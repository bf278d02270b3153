"""Speed and memory of fact answers as the corpus grows, beside rank-bm25 and bm25s in the same run.

    python benchmarks/retrieval.py --sizes 10000 100000 1000000 --keep /some/folder

The corpus is made up: half Chinese, drawn from jieba's dictionary by word frequency, and half Latin letters, drawn by
Zipf's law. A question is a stretch of one passage with a word left out. It needs the `test` extra and bm25s.
"""

import argparse
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from importlib.resources import files
from itertools import accumulate, islice
from pathlib import Path

from brain import Brain, Document, Passage
from brain.knowledge.documents import File, Labels
from brain.knowledge.genes import cut
from brain.language.terms import terms

PER_DOCUMENT = 100
QUESTIONS = 200
LEXICAL = {"BRAIN_MODELS__ENABLED": "false"}
# Questions made of a passage's own words are easy. These settings give the price of one that is not.
DEAREST = {"BRAIN_THINKING__EARLY_EXIT_CONFIDENCE": "1", "BRAIN_COLUMNS__FACT__RERANK_BELOW": "1"}
Sentences = list[list[str]]


@cache
def vocabulary(chinese: bool) -> tuple[list[str], list[float]]:
    """Words, with their cumulative weights."""
    if chinese:
        entries = [line.split() for line in (files("jieba") / "dict.txt").read_text("utf-8").splitlines()]
        return [word for word, *_ in entries], list(accumulate(float(count) for _, count, _ in entries))
    chance = random.Random(0)
    syllables = [consonant + vowel for consonant in "bdfgklmnprstvz" for vowel in "aiou"]
    words = ["".join(chance.choices(syllables, k=chance.randint(2, 4))) for _ in range(200_000)]
    return words, list(accumulate(1 / (rank + 3) for rank in range(len(words))))


def passage(number: int) -> Sentences:
    """Four sentences of 15 words, the last with a number in it."""
    chance, (words, weights) = random.Random(number), vocabulary(number % 2 == 0)
    sentences = [chance.choices(words, cum_weights=weights, k=15) for _ in range(4)]
    sentences[-1][7] = str(chance.randrange(2000))
    return sentences


def text(number: int) -> str:
    if number % 2:
        return " ".join(" ".join(words).capitalize() + "." for words in passage(number))
    return "".join("".join(words) + "。" for words in passage(number))


def questions(size: int) -> Iterator[tuple[str, str]]:
    """Each with the document that it was drawn from."""
    for number in random.Random(size).sample(range(size), QUESTIONS):
        words = passage(number)[1]
        asked = f"What {' '.join(words[3:11])}?" if number % 2 else f"{''.join(words[3:11])}是什么？"
        yield asked, str(number // PER_DOCUMENT)


def build(home: Path, size: int) -> None:
    with Brain.open(home) as brain:
        for first in range(0, size, 10_000):
            documents = [
                cut(
                    Document(
                        "",
                        [Passage(text(n), alone=True) for n in range(at, at + PER_DOCUMENT)],
                        str(at // PER_DOCUMENT),
                    )
                )
                for at in range(first, min(first + 10_000, size), PER_DOCUMENT)
            ]
            brain.knowledge.documents.put(File(f"part-{first}", "", Labels("")), documents)
        start, cpu = time.perf_counter(), time.process_time()
        brain.knowledge.catch_up()
        rates = size / (time.perf_counter() - start), size / (time.process_time() - cpu)
    (home / "built.txt").write_text("{:,.0f} passages a second ({:,.0f} a second of CPU)".format(*rates))


def fill_vectors(home: Path, _: int) -> None:
    """Embedding made-up words would take hours and mean nothing, so the passages get random vectors."""
    import numpy as np

    chance = np.random.default_rng(0)
    with Brain.open(home) as brain:
        brain.knowledge.catch_up()
        if not (models := brain.knowledge.indexes.dense):
            sys.exit("no models: run `brain models pull`")
        topics = chance.normal(size=(16, len(models.embedder.query("a"))))

        def at_random(_: str) -> np.ndarray:
            vector = chance.normal(size=len(topics)) @ topics
            return vector / np.linalg.norm(vector)

        models.embedder.passage = at_random
        brain.knowledge.indexes.embed()


def timed(work: Callable[[str], object], asked: Sequence[str]) -> dict[str, float]:
    times, cpu = [], time.process_time()
    for question in asked:
        start = time.perf_counter()
        work(question)
        times.append(1000 * (time.perf_counter() - start))
    return {
        "p50 ms": statistics.median(times),
        "p95 ms": statistics.quantiles(times, n=20)[-1],
        "mean CPU ms": 1000 * (time.process_time() - cpu) / len(asked),
    }


def measure(home: Path, _: int) -> None:
    cases, found = dict(json.load(sys.stdin)), []

    def ask(question: str) -> None:
        found.append(cases[question] in [source.document for source in brain.ask(question).sources])

    with Brain.open(home) as brain:
        brain.knowledge.catch_up()
        for question in [*islice(cases, 10), "有没有这个东西"]:  # loads what answering needs, and no other column
            brain.ask(question)
        figures = timed(ask, list(cases)) | {"found %": 100 * statistics.mean(found)}
    if (status := Path("/proc/self/status")).exists():
        figures["peak MB"] = int(status.read_text().split("VmHWM:")[1].split()[0]) / 1024
    print(json.dumps(figures))


def references(size: int, asked: Sequence[str]) -> dict[str, dict[str, float]]:
    """The search alone, over the same terms."""
    import bm25s
    from rank_bm25 import BM25Okapi

    corpus = [list(map(sys.intern, terms(text(number)))) for number in range(size)]
    okapi, sparse = BM25Okapi(corpus), bm25s.BM25()
    sparse.index(corpus, show_progress=False)
    return {
        "rank-bm25": timed(lambda question: okapi.get_scores(terms(question)).argmax(), asked[:30]),
        "bm25s": timed(lambda question: sparse.retrieve([terms(question)], k=8, show_progress=False), asked),
    }


def apart(step: str, home: Path, size: int, environment: dict[str, str], given: object = None) -> str:
    """Run a step in a process of its own, so that its memory is its own."""
    command = [sys.executable, __file__, "--step", step, "--keep", str(home), "--sizes", str(size)]
    return subprocess.check_output(command, env=os.environ | environment, input=json.dumps(given), text=True)


def cold_start(home: Path, question: str) -> float:
    command = [sys.executable, "-m", "brain", "ask", question, "--home", str(home)]
    start = time.perf_counter()
    subprocess.run(command, env=os.environ | LEXICAL, capture_output=True)
    return time.perf_counter() - start


def built(home: Path, size: int) -> Path:
    home.mkdir(parents=True, exist_ok=True)
    if not (home / "built.txt").exists():
        apart("build", home, size, LEXICAL)
    return home


def report(home: Path, size: int, options: argparse.Namespace) -> None:
    print(f"{size:,} passages, indexed at {(built(home, size) / 'built.txt').read_text()}")
    cases = list(questions(size))
    rows = {"whole answer, lexical": json.loads(apart("measure", home, size, LEXICAL, cases))}
    if size <= options.models_up_to:
        apart("fill_vectors", home, size, {})
        rows["whole answer, models"] = json.loads(apart("measure", home, size, {}, cases))
        rows["models, no early exit"] = json.loads(apart("measure", home, size, DEAREST, cases))
    if size <= options.references_up_to:
        rows |= references(size, [question for question, _ in cases])
    for name, figures in rows.items():
        print(f"  {name:22}", "  ".join(f"{label} {figure:.1f}" for label, figure in figures.items()))
    if "rank-bm25" in rows:
        print(f"  rank-bm25 / lexical    {rows['rank-bm25']['p50 ms'] / rows['whole answer, lexical']['p50 ms']:.0f}")
    print(f"  cold `brain ask`       {min(cold_start(home, q) for q, _ in cases[:5]):.2f} s", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--sizes", type=int, nargs="+", default=[10_000, 100_000])
    parser.add_argument("--keep", type=Path, help="keep the workspaces here, and use them again")
    parser.add_argument("--references-up-to", type=int, default=100_000, help="rank-bm25 takes some 6 GB at 1M")
    parser.add_argument("--models-up-to", type=int, default=0, help="also measure with models, up to this size")
    parser.add_argument("--step", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.step:
        steps = {step.__name__: step for step in (build, fill_vectors, measure)}
        steps[options.step](options.keep, options.sizes[0])
        return
    with tempfile.TemporaryDirectory() as scratch:
        for size in options.sizes:
            report(Path(options.keep or scratch, str(size)), size, options)


if __name__ == "__main__":
    main()
