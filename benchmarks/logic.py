"""Processor time of deductions and qualitative questions, in process: `python benchmarks/logic.py`."""

import statistics
import tempfile
import time

from brain import Brain

ROUNDS = 30
CHAIN = " ".join(f"Every {a}ling is a {b}ling." for a, b in zip("bcdfghjklmn", "cdfghjklmnp", strict=True))
QUESTIONS = {
    "syllogism": "所有树木都需要阳光，银杏是树木，银杏需要阳光吗？",
    "fallacy": "如果起雾，轮渡就停航。轮渡停航了。起雾了吗？",
    "chain of 11 rules": f"{CHAIN} Pip is a bling. Is Pip a pling?",
    "order of 5": "甲比乙高，乙比丙高，丁比戊矮，丙比戊高，谁最矮？",
    "trend": "流量不变，管径加倍，流速怎么变",
}

with tempfile.TemporaryDirectory() as home, Brain.open(home) as brain:
    brain.warm()
    for name, question in QUESTIONS.items():
        times = []
        for _ in range(ROUNDS):
            start = time.process_time()
            answer = brain.ask(question)
            times.append((time.process_time() - start) * 1000)
        p95 = statistics.quantiles(times, n=20)[-1]
        print(f"{name:18} {answer.column:6} {answer.status}  p50 {statistics.median(times):5.1f} ms  p95 {p95:5.1f} ms")
