"""The fast and the deep route, warm and without models, through `Brain.ask`. Exits with 1 if a p95 is over its target.

python benchmarks/routes.py [--cpu]

The workspace has the starter and the manuals of tests/reasoning. With --cpu the clock is this process's own time,
which is of some use on a busy machine.
"""

import os
import statistics
import sys
import tempfile
import time
from pathlib import Path

from brain import Brain

MANUALS = Path(__file__).parents[1] / "tests" / "reasoning" / "manuals"
TARGETS_MS = {"fast": 50, "deep": 300}
ROUNDS = 5
QUESTIONS = {
    "fast": [
        "什么是复利",
        "SSH的默认端口是多少",
        "年假有几天",
        "CW-30的水箱容量是多少",
        "青岚厂哪年建成",
        "星河项目的负责人是谁",
        "如何稀释浓硫酸",
        "婚假有几天",
        "CW-30的净重是多少",
        "What is a capacitor?",
        "What is the rated voltage of the TK-9?",
        "How much does the Premium plan cost?",
        "How long is an IPv4 address?",
        "What is the shipping weight of the TK-9?",
    ],
    "deep": [
        "为什么铁比铜活泼",
        "CW-30为什么会高压报警",
        "防尘网破损会导致什么",
        "TCP三次握手和四次挥手的区别",
        "CW-30和CW-50的区别",
        "服务器连不上怎么排查",
        "压缩机频繁启停怎么排查",
        "一氧化碳风险评估",
        "星河项目负责人所在部门的办公地点在哪里",
        "先算12V 100欧姆的电流，再乘以3",
        "Why was checkout down?",
        "How does TCP differ from UDP?",
        "How do I troubleshoot slow firing?",
        "What is the phone number of the supplier of the pump used in line 3?",
        "Look up the rated voltage of the TK-9, then calculate the current through 24 ohms",
    ],
}


def main() -> int:
    clock = time.process_time if "--cpu" in sys.argv else time.perf_counter
    os.environ["BRAIN_MODELS__ENABLED"] = "false"
    missed = False
    with tempfile.TemporaryDirectory() as home, Brain.open(home) as brain:
        brain.add(MANUALS)
        brain.warm()
        for route, questions in QUESTIONS.items():
            times = []
            for question in questions * ROUNDS:  # the first round, which finds no passage cached, counts too
                start = clock()
                answer = brain.ask(question)
                times.append((clock() - start) * 1000)
                if answer.route != route:
                    sys.exit(f"not on the {route} route: {question}")
            median, p95 = statistics.median(times), statistics.quantiles(times, n=20)[-1]
            figures = f"p50 {median:6.1f} ms  p95 {p95:6.1f} ms  most {max(times):6.1f} ms"
            print(f"{route}  {figures}  target {TARGETS_MS[route]} ms")
            missed |= p95 > TARGETS_MS[route]
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
