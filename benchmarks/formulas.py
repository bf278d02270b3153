"""Formula questions, warm, through `Brain.ask`: with the bundled packs, and with ten times the formulas.

python benchmarks/formulas.py [CASES] [--rounds N] [--every K]

CASES is a file of cases as for `brain bench`; the packs' own examples are used without it. Exits with 1 if a target is
missed. Those in milliseconds depend on the machine; the ratios are of two brains that take turns in one run.
"""

import argparse
import statistics
import string
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import yaml

from brain import Answer, Brain
from brain.bench.cases import read_cases
from brain.core.workspace import DEFAULTS

MEDIAN_MS, P95_MS, MOST_SLOWDOWN = 1.0, 50.0, 2.0
COPIES = 9
WORD_KEYS = {"names", "also", "hints", "when", "also_when", "unless", "decisive", "ignore"}
ONE_FORMULA = [
    "{n}V 100欧姆电流多少",
    "电流2A，电阻{n}欧，电压是多少",
    "质量{n}kg，速度5m/s，动能多少",
    "3小时行驶了{n}公里，平均速度是多少",
    "拉力{n}kN，截面积200mm²，应力多少",
    "净利润{n}万，净资产8000万，ROE多少",
    "剂量率{n}μSv/h，工作8小时，剂量多少",
    "current through 4k7 at {n} V",
    "What is the momentum of {n} kg at 4 m/s?",
    "How long to fill {n} L at 20 L/min?",
    "torque of {n} kW at 1450 rpm",
    "Time constant of {n}k and 10uF",
]


def reworded(node: Any, tag: str) -> Any:
    """A pack's data with the tag in front of every word and symbol, so that no question has them."""
    if isinstance(node, list):
        return [reworded(item, tag) for item in node]
    if not isinstance(node, dict):
        return node
    copy = {key: reworded(value, tag) for key, value in node.items() if key != "examples"}
    copy |= {key: [f"{tag} {word}" for word in node[key]] for key in WORD_KEYS & node.keys()}
    return copy | ({"symbol": f"{tag}{node['symbol']}"} if "symbol" in node else {})


def write_copies(plugins: Path) -> None:
    """Each copy has quantities of its own, but chains on the shared ones as its original does."""
    packs = [yaml.load(path.read_text("utf-8"), yaml.CSafeLoader) for path in DEFAULTS.glob("plugins/[!_]*.yaml")]
    originals = {pack["pack"]: pack for pack in packs}
    shared = originals.pop("shared")
    originals["geometry"] = {"general": True, "formulas": shared["formulas"]}
    plugins.mkdir()
    for tag in (f"copy{letter}" for letter in string.ascii_lowercase[:COPIES]):
        for name, pack in originals.items():
            uses = [f"{tag}_{used}" if used in originals else used for used in pack.get("uses", [])]
            copy = reworded(pack, tag) | {"pack": f"{tag}_{name}", "uses": uses}
            text = yaml.dump(copy, Dumper=yaml.CSafeDumper, allow_unicode=True, sort_keys=False)
            (plugins / f"{tag}_{name}.yaml").write_text(text, "utf-8")


def timed(brains: Sequence[Brain], questions: Sequence[str]) -> list[list[tuple[float, Answer]]]:
    """For each brain, the milliseconds and the answer. They take turns, so that a busy moment slows them alike."""
    runs: list[list[tuple[float, Answer]]] = [[] for _ in brains]
    for first in range(0, len(questions), len(ONE_FORMULA)):
        for brain, run in zip(brains, runs, strict=True):
            for question in questions[first : first + len(ONE_FORMULA)]:
                start = time.perf_counter()
                answer = brain.ask(question)
                run.append(((time.perf_counter() - start) * 1000, answer))
    return runs


def measure(title: str, brains: Sequence[Brain], questions: Sequence[str], percentile: int, target: float) -> bool:
    """Prints a line, with the answers counted: giving up early would look fast. Returns whether the targets are met."""
    runs = timed(brains, questions)
    few, many = (statistics.quantiles([ms for ms, _ in run], n=100, method="inclusive")[percentile - 1] for run in runs)
    solved = [sum((answer.status, answer.column) == ("answered", "formula") for _, answer in run) for run in runs]
    print(
        f"{title:12} p{percentile}  {few:7.3f} ms (target {target:g})  tenfold {many:7.3f} ms  "
        f"ratio {many / few:.2f} (target {MOST_SLOWDOWN:g})  answered {solved[0]} and {solved[1]} of {len(questions)}"
    )
    return few <= target and many / few <= MOST_SLOWDOWN


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("cases", nargs="?", type=Path)
    parser.add_argument("--rounds", type=int, default=50, help="of the one-formula questions, with new numbers each")
    parser.add_argument("--every", type=int, default=1, help="take only every Kth case")
    options = parser.parse_args()

    with tempfile.TemporaryDirectory() as home, tempfile.TemporaryDirectory() as crowded_home:
        write_copies(Path(crowded_home, "plugins"))
        with Brain.open(home) as bundled, Brain.open(crowded_home) as crowded:
            brains = bundled, crowded
            for brain in brains:
                brain.warm()
                if problems := brain.problems():
                    sys.exit(str(problems[0]))
            print(" and ".join(str(len(brain.assembly.formulas)) for brain in brains), "formulas")

            examples = [example for _, _, example in bundled.assembly.formulas.examples]
            cases = [case.q for case in (read_cases(options.cases) if options.cases else examples)][:: options.every]
            warm_up = [question.format(n=10) for question in ONE_FORMULA]
            for question, (_, answer) in zip(warm_up, timed(brains, warm_up)[0], strict=True):
                if (answer.column, len(answer.steps)) != ("formula", 1):
                    sys.exit(f"not answered by one formula: {question}")
            short = [question.format(n=11 + n) for n in range(options.rounds) for question in ONE_FORMULA]
            timed(brains, cases)  # rearrangements are made on first use, and kept
            met = [measure("one formula", brains, short, 50, MEDIAN_MS), measure("cases", brains, cases, 95, P95_MS)]
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
