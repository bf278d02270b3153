"""What all commands share."""

import json
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

if TYPE_CHECKING:
    from rich.console import Console

    from brain.core.workspace import Workspace
    from brain.engine import Brain

app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False, rich_markup_mode=None)

Home = Annotated[Path | None, typer.Option("--home", metavar="DIR", help="The workspace.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]


@app.callback()
def before_any_command(context: typer.Context, home: Home = None) -> None:
    """Local Brain answers from your documents and formulas, offline, with a trace for every answer."""
    context.obj = home


def find_workspace(context: typer.Context, home: Path | None) -> "Workspace":
    """--home may stand before the command or after it."""
    from brain.core.workspace import Workspace

    return Workspace.find(home or context.obj)


def open_brain(context: typer.Context, home: Path | None) -> "Brain":
    from brain.engine import Brain

    return Brain(find_workspace(context, home))


def console() -> "Console":
    """One that prints users' text as it is, never as markup."""
    from rich.console import Console

    return Console(markup=False, highlight=False, emoji=False)


def plain(text: object) -> str:
    """Text without the control characters by which a document could drive the terminal."""
    return "".join(c if c in "\n\t" or not (c < " " or "\x7f" <= c <= "\x9f") else "\ufffd" for c in str(text))


def print_json(content: Any) -> None:
    print(json.dumps(content, ensure_ascii=False, indent=2, default=str))


def print_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    from rich.table import Column, Table

    table = Table(*(Column(plain(heading), overflow="fold") for heading in headings), box=None, pad_edge=False)
    for row in rows:
        table.add_row(*("" if cell is None else plain(cell) for cell in row))
    output = console()
    output.width = output.width if output.is_terminal else 1000
    output.print(table)
