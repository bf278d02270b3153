"""Commands that teach, and that show what has been learned."""

import sys
from dataclasses import asdict
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from brain.cli.base import AsJson, Home, app, open_brain, plain, print_json, print_table


class Verdict(StrEnum):
    right = "right"
    wrong = "wrong"


@app.command()
def teach(
    context: typer.Context,
    subject: Annotated[str, typer.Argument(metavar="FILE|QUESTION")],
    answer: Annotated[str | None, typer.Argument(metavar="[ANSWER]")] = None,
    as_json: AsJson = False,
    home: Home = None,
) -> None:
    """Teach one answer, or a file of them: JSON Lines, CSV or a workbook."""
    with open_brain(context, home) as brain:
        taught = brain.teach_file(Path(subject).expanduser()) if answer is None else brain.teach(subject, answer)
    if as_json:
        return print_json(asdict(taught))
    for warning in taught.warnings:
        print(plain(f"warning: {warning}"), file=sys.stderr)
    counts = {
        "new lessons": taught.new,
        "known already": len(taught.lessons) - taught.new,
        "replaced": taught.replaced,
        "tool calls": taught.calls,
        "contradictions": len(taught.contradictions),
    }
    return print(", ".join(f"{name}: {count}" for name, count in counts.items() if count > 0) or "Nothing new.")


@app.command()
def feedback(
    context: typer.Context,
    trace_id: Annotated[str, typer.Argument(metavar="ID")],
    verdict: Annotated[Verdict, typer.Argument(metavar="right|wrong")],
    correction: Annotated[str | None, typer.Argument(metavar="[CORRECTION]")] = None,
    home: Home = None,
) -> None:
    """Judge the answer that has this trace, and correct it."""
    with open_brain(context, home) as brain:
        judged = brain.feedback(trace_id, verdict is Verdict.right, correction)
    print("Noted." if judged.counted else "That answer had been judged already; nothing has changed.")


@app.command()
def lessons(
    context: typer.Context,
    search: Annotated[str, typer.Argument(metavar="[WORDS]")] = "",
    archived: Annotated[bool, typer.Option("--archived", help="List those that are archived.")] = False,
    forget: Annotated[int | None, typer.Option(metavar="ID", min=1, max=10**9, help="Archive this one.")] = None,
    restore: Annotated[int | None, typer.Option(metavar="ID", min=1, max=10**9, help="Bring this one back.")] = None,
    limit: Annotated[int, typer.Option(metavar="N", min=1, max=10**9, help="List this many.")] = 50,
    as_json: AsJson = False,
    home: Home = None,
) -> None:
    """List the lessons, newest first; or forget or restore one."""
    from brain.learning.browsing import list_lessons, one_lesson

    with open_brain(context, home) as brain:
        learning = brain.learning
        if forget:
            learning.forget(forget)
        if restore:
            learning.restore(restore)
        changed = [one_lesson(learning, number) for number in (forget, restore) if number]
        found = changed or list_lessons(learning, "archive" if archived else None, search, limit, 0)
    if as_json:
        return print_json(found)
    rows = ((o["id"], o["layer"], o["score"], o["question"], "not: " * o["denies"] + o["answer"][:80]) for o in found)
    return print_table(["id", "layer", "score", "question", "answer"], rows) if found else print("No lessons.")


@app.command()
def study(
    context: typer.Context,
    questions: Annotated[Path, typer.Argument(metavar="QUESTIONS")],
    library: Annotated[Path, typer.Option(metavar="DIR", help="The documents in which to look answers up.")],
    rounds: Annotated[int, typer.Option(metavar="N", min=1, help="Learn in this many rounds.")] = 1,
    hold_out: Annotated[float, typer.Option(min=0, max=0.9, help="The share of questions kept for the test.")] = 0.3,
    as_json: AsJson = False,
    home: Home = None,
) -> None:
    """Look up the questions that cannot be answered, keep what checks out, and test on the others."""
    from brain.bench.study import study as run

    with open_brain(context, home) as brain:
        report = run(brain, questions.expanduser(), library.expanduser(), rounds, hold_out)
    if as_json:
        return print_json(asdict(report))
    for warning in report.warnings:
        print(plain(f"warning: {warning}"), file=sys.stderr)
    rounds_done = [
        (f"round {number}", done.asked, done.blocked, done.kept, done.after.answered, done.after.wrong)
        for number, done in enumerate(report.rounds, start=1)
    ]
    return print_table(
        ["", "asked", "blocked", "kept", f"answered of {report.held_out} held out", "wrong"],
        [("before", None, None, None, report.before.answered, report.before.wrong), *rounds_done],
    )


@app.command()
def status(context: typer.Context, as_json: AsJson = False, home: Home = None) -> None:
    """Show the switches, sizes and health of learning."""
    from brain.learning import health

    with open_brain(context, home) as brain:
        state = health.status(brain.learning)
    if as_json:
        return print_json(state)
    calibration = state["health"].pop("calibration")
    bands = (f"{one['confidence']:.0%} sure: {one['right']:.0%} right of {one['count']}" for one in calibration["bins"])
    figures = state["health"] | {"calibration_error": calibration["error"], "calibration": "; ".join(bands) or None}
    rows = [
        *((name, "on" if value else "off") for name, value in state["switches"].items()),
        *state["sizes"].items(),
        *((name, "-" if value is None else value) for name, value in figures.items()),
    ]
    print_table(["revision", str(state["revision"])], rows)
    for warning in state["warnings"]:
        print(f"warning, {warning['kind'].replace('_', ' ')}: {warning['message']}\n  {warning['remedy']}")
    return None
