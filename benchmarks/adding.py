"""How fast files become searchable, and whether start-up grows with the corpus. Exits with 1 if a target is missed.

python benchmarks/adding.py [PASSAGES]
"""

import itertools
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from brain import Brain

RATE_TARGET, START_TARGET = 1000, 1.25
START_ROUNDS = 7
QUESTION = "How much does the Kestrel pump weigh?"
CONFIG = "brain: 1\nmodels: {enabled: false}\n"


def passages(count: int) -> list[str]:
    """Half Chinese, of 200 characters, and half English, of 80 words, with words as uneven as real ones."""
    chance = random.Random(0)
    han = [chr(code) for code in range(0x4E00, 0x4E00 + 3500)]
    latin = ["".join(chance.choices("etaoinshrdlucm", k=chance.randint(3, 9))) for _ in range(30_000)]
    zipf = list(itertools.accumulate(1 / rank for rank in range(1, len(latin) + 1)))

    def sentence(chinese: int) -> str:
        if chinese:
            return "".join(chance.choices(han, cum_weights=zipf[: len(han)], k=39)) + "。"
        return " ".join(chance.choices(latin, cum_weights=zipf, k=16)).capitalize() + ". "

    return ["".join(sentence(at % 2) for _ in range(5)).strip() for at in range(count)]


def json_lines(folder: Path, texts: list[str]) -> None:
    lines = (json.dumps({"id": at, "text": text}, ensure_ascii=False) for at, text in enumerate(texts))
    (folder / "corpus.jsonl").write_text("\n".join(lines), "utf-8")


def files_of(each: int, suffix: str) -> Callable[[Path, list[str]], None]:
    def write(folder: Path, texts: list[str]) -> None:
        for start in range(0, len(texts), each):
            sections = (f"## Section {at}\n\n{text}" for at, text in enumerate(texts[start : start + each]))
            (folder / f"{start}{suffix}").write_text("\n\n".join(sections), "utf-8")

    return write


def workspace(folder: Path) -> Path:
    folder.mkdir()
    (folder / "config.yaml").write_text(CONFIG)
    (folder / "pump.txt").write_text("The Kestrel pump weighs 12 kg.")
    with Brain.open(folder) as brain:
        brain.add(folder / "pump.txt")
    return folder


def timed_add(home: Path, folder: Path) -> tuple[float, float]:
    """Seconds on the clock and of the processor. On a busy machine, the second is what an idle one would take."""
    with Brain.open(home) as brain:
        clock, processor = time.perf_counter(), time.process_time()
        if errors := brain.add(folder).errors:
            sys.exit(str(errors[0]))
        return time.perf_counter() - clock, time.process_time() - processor


def cold_ask(home: Path) -> float:
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    start = time.perf_counter()
    command = [sys.executable, "-m", "brain", "ask", QUESTION, "--home", str(home)]
    subprocess.run(command, env=environment, check=True, capture_output=True)
    return time.perf_counter() - start


def main() -> int:
    texts, missed = passages(int(sys.argv[1]) if sys.argv[1:] else 100_000), False
    some = texts[: len(texts) // 10]
    with tempfile.TemporaryDirectory() as scratch:
        homes = []
        for label, write, corpus in [
            ("one JSONL file", json_lines, texts),
            ("Markdown, 20 to a file", files_of(20, ".md"), some),
            ("text, 20 to a file", files_of(20, ".txt"), some),
        ]:
            homes.append(workspace(Path(scratch, f"home{len(homes)}")))
            (folder := Path(scratch, label)).mkdir()
            write(folder, corpus)
            (clock, processor), (again, _) = timed_add(homes[-1], folder), timed_add(homes[-1], folder)
            rate, missed = len(corpus) / clock, missed or len(corpus) / clock < RATE_TARGET
            print(
                f"{label:24} {len(corpus):7} passages, {rate:5.0f} a second ({len(corpus) / processor:.0f} a "
                f"processor second); unchanged, ratio {again / clock:.3f}"
            )
        empty = workspace(Path(scratch, "empty"))
        rounds = [(cold_ask(empty), cold_ask(homes[0])) for _ in range(START_ROUNDS)]
    small, large = map(statistics.median, zip(*rounds, strict=True))
    print(f"cold `brain ask`: {small:.2f} s with 1 passage, {large:.2f} s with {len(texts)}; ratio {large / small:.2f}")
    return int(missed or large > START_TARGET * small)


if __name__ == "__main__":
    sys.exit(main())
