"""Commands that ask, and that look back at what was answered."""

import sys
import uuid
from typing import Annotated

import typer

from brain.cli.base import AsJson, Home, app, open_brain, plain, print_json
from brain.cli.drawing import print_answer, print_trace
from brain.cli.tables import print_csv
from brain.core.errors import BrainError, InputError

MOST_CHANGES_SHOWN = 20
Session = Annotated[str | None, typer.Option(metavar="ID", help="Continue the conversation with this id.")]
TraceId = Annotated[str, typer.Argument(metavar="ID")]


# Unknown options are let through because a question may begin with a minus sign.
@app.command(context_settings={"ignore_unknown_options": True})
def ask(
    context: typer.Context,
    question: Annotated[list[str], typer.Argument(metavar="QUESTION")],
    as_json: AsJson = False,
    as_csv: Annotated[bool, typer.Option("--csv", help="Print the rows of a table as CSV.")] = False,
    trace: Annotated[bool, typer.Option("--trace", help="Show how the answer came about.")] = False,
    session: Session = None,
    scope: Annotated[str | None, typer.Option(metavar="NAME", help="Use only this source.")] = None,
    now: Annotated[str | None, typer.Option(metavar="TIME", help="The clock, in ISO 8601.")] = None,
    home: Home = None,
) -> None:
    """Answer a question. Exits with 0 if answered and 1 if not."""
    from brain.core.request import Request

    if options := [word for word in question if word.startswith("--") and word[2:3].isalpha()]:
        raise InputError(f"no option {options[0]}; see `brain ask --help`")
    if as_csv and (as_json or trace):
        raise InputError("--csv cannot be combined with --json or --trace")
    request = Request.checked({"question": " ".join(question), "session": session, "scope": scope, "now": now})
    with open_brain(context, home) as brain:
        answer, record = brain.answer(request)
        if as_json:
            print_json(answer.to_dict() | ({"trace": record} if trace else {}))
        elif as_csv:
            print_csv(answer)
        else:
            print_answer(answer)
            if trace:
                print_trace(record)
    raise typer.Exit(0 if answer.status == "answered" else 1)


@app.command()
def chat(context: typer.Context, session: Session = None, home: Home = None) -> None:
    """Hold a conversation. /trace shows the last trace, /new starts afresh and /quit leaves."""
    if sys.platform != "win32":
        import readline  # noqa: F401  (gives input() line editing and history)

    session, last = session or uuid.uuid4().hex, None
    with open_brain(context, home) as brain:
        while (line := _prompt()) not in ("/quit", "/exit"):
            brain.refresh()
            if line == "/new":
                session = uuid.uuid4().hex
            elif line == "/trace" and last:
                print_trace(brain.trace(last.trace_id))
            elif line == "/trace":
                print("Nothing has been asked yet.")
            elif line:
                try:
                    print_answer(last := brain.ask(line, session=session))
                except BrainError as error:
                    print(plain(error))


def _prompt() -> str:
    try:
        return input("> ").strip()
    except (EOFError, KeyboardInterrupt):
        print()
        return "/quit"


@app.command("trace")
def show_trace(context: typer.Context, trace_id: TraceId, as_json: AsJson = False, home: Home = None) -> None:
    """Show a stored trace."""
    with open_brain(context, home) as brain:
        (print_json if as_json else print_trace)(brain.trace(trace_id))


@app.command()
def replay(context: typer.Context, trace_id: TraceId, home: Home = None) -> None:
    """Ask a stored question again. Exits with 0 if the answer is identical and 1 if not."""
    with open_brain(context, home) as brain:
        result = brain.replay(trace_id)
    lines = [f"{'identical' if result.identical else 'different'}: {result.answer.answer}"]
    lines += [f"  {field}: {then!r} → {now!r}" for field, (then, now) in result.differences.items()]
    if result.changes:
        lines += ["changed since:", *(f"  {change}" for change in result.changes[:MOST_CHANGES_SHOWN])]
        if unshown := result.changes[MOST_CHANGES_SHOWN:]:
            lines.append(f"  and {len(unshown)} more")
    elif not result.identical:
        lines.append("Settings, plugins and documents are as they were, so a plugin depends on something else.")
    print(plain("\n".join(lines)))
    raise typer.Exit(0 if result.identical else 1)
