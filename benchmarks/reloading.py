"""How long a running server takes to apply an edit. Exits with 1 if any takes more than two seconds.

python benchmarks/reloading.py
"""

import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import httpx

TARGET_SECONDS = 2
ROUNDS = 3
COLUMN = """
from brain import Candidate, Column, hookimpl

class Word(Column):
    name, intent, cues = "word", "WORD", ["the word"]

    def answer(self, question, context):
        return Candidate("plugin {number}, " + context.settings.get("word", ""), 1.0)

@hookimpl
def brain_columns():
    return [Word()]
"""
PACK = """
pack: depot
quantities:
  pallet_load: {{unit: kg, names: [pallet load]}}
  crate_load: {{unit: kg, names: [crate load]}}
formulas:
  - {{id: pallet, names: [pallet load], equation: pallet_load = 1{number} * crate_load}}
"""
# The file, its text, a question, and what the answer holds once the edit has been applied.
EDITS = [
    ("plugins/word.py", COLUMN, "the word", "plugin {number}"),
    ("config.yaml", "columns: {{word: {{word: setting {number}}}}}", "the word", "setting {number}"),
    ("plugins/depot.yaml", PACK, "crate load 10 kg, what is the pallet load", "1{number}0 kg"),
]


def seconds_until(condition: Callable[[], bool]) -> float:
    start = time.perf_counter()
    while not condition():
        if time.perf_counter() - start > 300:
            sys.exit("gave up waiting for the server")
        time.sleep(0.05)
    return time.perf_counter() - start


def slowest(client: httpx.Client, file: Path, text: str, question: str, wanted: str) -> float:
    def one(number: int) -> float:
        file.write_text(text.format(number=number))
        body, part = {"question": question}, wanted.format(number=number)
        return seconds_until(lambda: part in client.post("/v1/ask", json=body).json()["answer"])

    return max(map(one, range(ROUNDS)))


def main() -> int:
    with tempfile.TemporaryDirectory() as home:
        Path(home, "plugins").mkdir()
        command = [sys.executable, "-m", "brain", "serve", "--port", "0", "--home", home]
        with subprocess.Popen(command, stderr=subprocess.PIPE, encoding="utf-8") as server:
            try:
                address = next(found[0] for line in server.stderr if (found := re.search(r"http://[\d.:]+", line)))
                with httpx.Client(base_url=address, timeout=60, trust_env=False) as client:
                    seconds_until(lambda: client.get("/readyz").is_success)
                    times = {file: slowest(client, Path(home, file), *rest) for file, *rest in EDITS}
            finally:
                server.terminate()
    for file, seconds in times.items():
        print(f"{file:20} {seconds:.2f} s at worst, target {TARGET_SECONDS}")
    return int(max(times.values()) > TARGET_SECONDS)


if __name__ == "__main__":
    sys.exit(main())
