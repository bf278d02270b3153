"""Commands that teach, and that show what has been learned."""

import sys
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from brain.cli.base import AsJson, Home, app, open_brain, plain, print_json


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
