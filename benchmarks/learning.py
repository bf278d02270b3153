"""Learning at size and under bad feedback. Exits with 1 if a figure misses its target.

    python benchmarks/learning.py [speed] [retention] [feedback] [--folder FOLDER]

The folder has a teach.jsonl and a cases.jsonl; by default it is lessons/faq-en. Models are used if they are ready.
"""

import argparse
import json
import random
import re
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from brain import Brain
from brain.bench.cases import Case, read_cases
from brain.core.request import Request
from brain.core.workspace import DEFAULTS
from brain.language.tokens import segment
from brain.learning.faq import read_faq
from brain.learning.recall import Recalling
from brain.learning.records import Place
from brain.learning.wording import Wording

MANY, FIRST, TIMED = 10_000, 100, 200
RECALL_MS, TEACH_MS, SLOWING, FORGETTING = 5.0, 20.0, 1.1, 0.02
WRONG_FEEDBACK, SEEDS = 0.1, 3
FRAMES = {
    "en": ["how do I {} the {} {}", "what is the {} of my {} {}", "can you {} {} {} for me", "where is {} {} {} {n}"],
    "zh": ["怎么{}{}的{}", "{}的{}{}是多少", "帮我{}一下{}{}", "{n}号{}{}{}在哪里"],
}
Pairs = Sequence[tuple[str, str]]


@contextmanager
def workspace(**learning: object) -> Iterator[Brain]:
    """Nothing sleeps in the background, where it would spoil both timing and repeatability."""
    with tempfile.TemporaryDirectory() as home:
        settings = {"brain": 1, "knowledge": {"starter": False}, "learning": {"replay": {"after": 10**9}, **learning}}
        Path(home, "config.yaml").write_text(json.dumps(settings), "utf-8")
        with Brain.open(home) as brain:
            yield brain


def teach(brain: Brain, pairs: Pairs, name: str) -> None:
    file = brain.workspace.root / f"{name}.jsonl"
    file.write_text("\n".join(json.dumps({"question": q, "answer": a}) for q, a in pairs), "utf-8")
    brain.teach_file(file)


@cache
def vocabulary(language: str) -> list[str]:
    text = " ".join(path.read_text("utf-8") for path in sorted(DEFAULTS.glob(f"genepool/*/*.{language}.md")))
    found = re.findall("[a-z]{4,}", text) if language == "en" else [word.text for word in segment(text)]
    return sorted({word for word in found if len(word) > 1 and word.isalpha() and word.isascii() == (language == "en")})


def made_up(count: int, seed: int) -> list[tuple[str, str]]:
    """Questions in both languages from the starter knowledge's words, each with an answer of its own."""
    draw, pairs = random.Random(seed), []
    for number in range(count):
        language = draw.choice(sorted(FRAMES))
        question = draw.choice(FRAMES[language]).format(*draw.sample(vocabulary(language), 3), n=draw.randrange(2, 500))
        pairs.append((question, f"Made up {seed}-{number}."))
    return pairs


def median_ms(work: Callable[[str], object], items: Sequence[str], aside: list[float]) -> float:
    times = []
    for item in items:
        aside.clear()
        start = time.perf_counter()
        work(item)
        times.append((time.perf_counter() - start - sum(aside)) * 1000)
    return statistics.median(times)


def speed(_: Path) -> bool:
    with workspace() as brain, workspace() as empty:
        teach(brain, many := made_up(MANY, 0), "many")
        memory, embedding = brain.learning.memory, []
        embed = memory.embed

        def timed_embedding(text: str) -> object:
            start, vector = time.perf_counter(), embed(text)
            embedding.append(time.perf_counter() - start)
            return vector

        memory.embed = timed_embedding
        brain.warm()
        near = [f"{question} {'now' if question.isascii() else '呢'}" for question, _ in many[:TIMED]]
        others = [question for question, _ in made_up(TIMED, 1)]
        recall = {
            kind: median_ms(lambda text: Recalling(memory, Wording(text), Place()).result, questions, embedding)
            for kind, questions in (("a paraphrase", near), ("an untaught question", others))
        }
        teaching = median_ms(lambda question: brain.teach(question, question[::-1]), others, embedding)
        rounds = [[f"{volts}V 1000欧姆电流多少" for volts in range(50 * turn, 50 * turn + 50)] for turn in range(1, 11)]
        taking_turns = [[median_ms(one.ask, questions, []) for one in (empty, brain)] for questions in rounds]
        without, among = map(statistics.median, zip(*taking_turns, strict=True))
    print(f"{MANY} lessons, {'with' if memory.model else 'without'} models; medians, embedding aside")
    for kind, ms in recall.items():
        print(f"  recall of {kind}: {ms:.2f} ms (target {RECALL_MS})")
    print(f"  teaching: {teaching:.2f} ms (target {TEACH_MS})")
    print(f"  intuition route: {among:.3f} ms, against {without:.3f} ms with no lessons")
    return max(recall.values()) <= RECALL_MS and teaching <= TEACH_MS and among <= SLOWING * without


def marks(brain: Brain, cases: Sequence[Case]) -> tuple[float, float]:
    """Right, and precision."""
    answers = [(case, brain.rehearse(Request(question=case.q))) for case in cases]
    given = [
        case.expect.accepts(answer, case.lang)
        for case, answer in answers
        if answer.column == "memory" and answer.status == "answered"
    ]
    return sum(given) / sum(not case.expect.abstain for case in cases), statistics.fmean(given or [1])


def classes(folder: Path) -> dict[str, list[str]]:
    grouped = defaultdict(list)
    for pair in read_faq(folder / "teach.jsonl").pairs:
        grouped[pair.answer].append(pair.question)
    return grouped


def retention(folder: Path) -> bool:
    first = [(question, answer) for answer, questions in classes(folder).items() for question in questions][:FIRST]
    answers = {answer for _, answer in first}
    cases = [case for case in read_cases(folder / "cases.jsonl") if answers & {*(case.expect.contains or ())}]
    with workspace() as brain:
        for question, answer in first:  # one by one, so that they are in the fast layer
            brain.teach(question, answer)
        before = marks(brain, cases)[0]
        teach(brain, made_up(MANY, 0), "many")
        after = marks(brain, cases)[0]
        recited = statistics.fmean(brain.ask(question).answer.startswith(answer) for question, answer in first)
    print(
        f"{len(cases)} paraphrases of the first {len(first)} lessons: {before:.1%}, and {after:.1%} after {MANY} more"
    )
    print(f"  their own questions: {recited:.1%}")
    return after >= before - FORGETTING and recited >= 1 - FORGETTING


def simulate(folder: Path, seed: int, **learning: object) -> list[float]:
    """Two examples of each class; feedback on half the cases; marks on the other half, before and after."""
    draw, grouped = random.Random(seed), classes(folder)
    cases = list(read_cases(folder / "cases.jsonl"))
    draw.shuffle(cases)
    with workspace(**learning) as brain:
        teach(brain, [(question, answer) for answer, questions in grouped.items() for question in questions[:2]], "few")
        before = marks(brain, cases[::2])
        for case in cases[1::2]:
            answer, wanted = brain.ask(case.q), (case.expect.contains or [None])[0]
            answered = answer.status == "answered"
            right = case.expect.accepts(answer, case.lang) if answered else wanted is None
            if draw.random() < WRONG_FEEDBACK:  # the verdict is reversed, and any correction is another class's answer
                right, wanted = not right, draw.choice([None, *draw.sample(sorted(grouped), 1)])
            brain.feedback(answer.trace_id, right, None if right or wanted == answer.answer else wanted)
        brain.learning.sleep()
        return [*before, *marks(brain, cases[::2])]


def feedback(folder: Path) -> bool:
    variants = {
        "neither aid": {"soft_alignment": False, "associative": False},
        "soft alignment": {"soft_alignment": True, "associative": False},
        "associative memory": {"soft_alignment": False, "associative": True},
    }
    print(f"{WRONG_FEEDBACK:.0%} wrong feedback, mean of {SEEDS} runs: right / precision")
    improved = []
    for name, learning in variants.items():
        runs = [simulate(folder, seed, **learning) for seed in range(SEEDS)]
        means = [statistics.fmean(column) for column in zip(*runs, strict=True)]
        print("  {}: {:.1%} / {:.1%} before, {:.1%} / {:.1%} after".format(name, *means), flush=True)
        improved.append(means[2] > means[0])
    return all(improved)


def main() -> int:
    parts = {part.__name__: part for part in (speed, retention, feedback)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(parts))
    parser.add_argument("--folder", type=Path, default=Path(__file__).parent / "lessons" / "faq-en")
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - set(parts):
        parser.error(f"no part {min(unknown)}")
    passed = [parts[name](arguments.folder) for name in arguments.parts or parts]
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
