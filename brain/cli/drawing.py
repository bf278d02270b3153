"""Answers and traces, as they look in a terminal."""

import json
from itertools import groupby
from typing import Any

from brain.cli.base import console, plain
from brain.cli.tables import print_rows
from brain.core.answer import Answer

STAGES = {
    "L1": "L1 perception",
    "L2": "L2 retrieval",
    "L3": "L3 planning",
    "L4": "L4 arbitration",
    "L5": "L5 expression",
}


def print_answer(answer: Answer) -> None:
    from brain.reasoning.citing import MARK

    sources = [" · ".join(filter(None, (s.document, s.title, s.location))) for s in answer.sources]
    if MARK.search(answer.answer):  # the text cites them by number
        sources = [f"[{number}] {source}" for number, source in enumerate(sources, 1)]
    details = [
        *([f"understood: {answer.understood}"] if answer.understood else []),
        *(f"answer: {s.quote[slice(*s.span)]}" for s in answer.sources[:1] if s.span and answer.status == "answered"),
        *(step for step in answer.steps if step not in answer.answer.split("\n")),
        *(f"assumed: {assumption}" for assumption in answer.assumptions),
        *(f"warning: {warning}" for warning in answer.warnings),
        *(f"{'nearest' if answer.status == 'unknown' else 'source'}: {source}" for source in dict.fromkeys(sources)),
        *(f"search for: {search}" for search in answer.searches[:1]),
        f"{answer.column or answer.intent} · confidence {answer.confidence:.2f} · trace {answer.trace_id}",
    ]
    print(plain(answer.answer))
    if answer.value and answer.value.get("kind") == "table":
        print_rows(answer.value)
    print(plain("\n".join(f"  {detail}" for detail in details)))


def print_trace(trace: dict[str, Any]) -> None:
    from rich.tree import Tree

    tree = Tree(plain(f"{trace['id']}  {trace['request']['question']}"))
    tree.add(f"clock {trace['request']['now']}")
    tree.add(f"fingerprints  {_inline(trace['fingerprints'])}")
    for stage, events in groupby(trace["events"], key=lambda event: event["stage"]):
        branch = tree.add(STAGES.get(stage, plain(stage)), style="bold")
        for event in events:
            lists = {key: value for key, value in event["details"].items() if _is_list_of_records(value)}
            rest = {key: value for key, value in event["details"].items() if key not in lists}
            twig = branch.add(plain(f"{event['at_ms']:.2f} ms  {event['event']}  {_inline(rest)}"), style="not bold")
            for record in (record for records in lists.values() for record in records):
                twig.add(plain(_inline(record)))
    tree.add(plain(f"{trace['answer']['status']}: {trace['answer']['answer']}"))
    console().print(tree)


def _is_list_of_records(value: Any) -> bool:
    return isinstance(value, list) and bool(value) and all(isinstance(item, dict) for item in value)


def _inline(details: dict[str, Any]) -> str:
    return "  ".join(
        f"{key}={value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, default=str)}"
        for key, value in details.items()
        if value not in (None, [], {})
    )
