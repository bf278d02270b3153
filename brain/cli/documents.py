"""Commands that manage what the brain knows."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, astuple
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from brain.cli.base import AsJson, Home, app, open_brain, plain, print_json, print_table
from brain.core.errors import InputError

if TYPE_CHECKING:
    from brain.knowledge.adding import Added, Progress
    from brain.knowledge.transfer import Transferred

NoWait = Annotated[bool, typer.Option("--no-wait", help="Return once keywords are indexed, before embedding.")]
ExportFile = Annotated[Path, typer.Argument(metavar="FILE")]


class As(StrEnum):
    document = "document"
    table = "table"


@app.command()
def add(
    context: typer.Context,
    paths: Annotated[list[Path], typer.Argument(metavar="PATH...")],
    kind: Annotated[As | None, typer.Option("--as", help="What CSV files and workbooks become.")] = None,
    domain: Annotated[str | None, typer.Option(help="The domain, in place of front matter and folder.")] = None,
    supersedes: Annotated[list[str] | None, typer.Option(metavar="NAME", help="A document that these replace.")] = None,
    sync: Annotated[bool, typer.Option("--sync", help="Also drop files that have left these folders.")] = False,
    no_wait: NoWait = False,
    home: Home = None,
) -> None:
    """Add files or folders. A file that cannot be read is named, and the rest are added."""
    with open_brain(context, home) as brain, _progress_bar() as progress:
        added = brain.add(
            *paths,
            domain=domain,
            supersedes=supersedes or (),
            kind=kind.value if kind else None,
            sync=sync,
            wait=not no_wait,
            progress=progress,
        )
    for problem in [*added.warnings, *added.errors]:
        print(plain(f"brain: {problem}"), file=sys.stderr)
    print(plain(_summary(added)))
    raise typer.Exit(2 if added.errors else 0)


@app.command("list")
def list_documents(context: typer.Context, as_json: AsJson = False, home: Home = None) -> None:
    """List what has been added. The size is in genes for a document, and in rows for a table."""
    with open_brain(context, home) as brain:
        listed = brain.listed()
    if as_json:
        print_json(list(map(asdict, listed)))
    elif listed:
        print_table(["id", "kind", "title", "domain", "from", "size"], map(astuple, listed))
    else:
        print("Nothing has been added yet; try `brain add FOLDER`.")


@app.command()
def remove(
    context: typer.Context, names: Annotated[list[str], typer.Argument(metavar="NAME...")], home: Home = None
) -> None:
    """Remove documents and tables, by id or by the file or folder that they came from."""
    missed = False
    with open_brain(context, home) as brain:
        for name in names:
            try:
                print(plain(f"{name}: {brain.remove(name)} removed"))
            except InputError as error:
                print(plain(f"brain: {error}"), file=sys.stderr)
                missed = True
    raise typer.Exit(2 if missed else 0)


@app.command()
def export(context: typer.Context, file: ExportFile, home: Home = None) -> None:
    """Write the documents, tables, gene pool, plugins and settings to one zip file."""
    from brain.knowledge import transfer

    with open_brain(context, home) as brain:
        done = transfer.export(brain.knowledge, brain.workspace, file)
    print(plain(f"Exported {_contents(done)} to {file}"))


@app.command("import")
def restore(
    context: typer.Context,
    file: ExportFile,
    setup: Annotated[bool, typer.Option("--setup", help="Also take its settings and plugins, which run code.")] = False,
    no_wait: NoWait = False,
    home: Home = None,
) -> None:
    """Add what `brain export` wrote."""
    from brain.knowledge import transfer

    with open_brain(context, home) as brain, _progress_bar() as progress:
        done = transfer.restore(brain.knowledge, brain.workspace, file, setup=setup)
        brain.refresh()
        brain.knowledge.index(wait=not no_wait, progress=progress)
    print(f"Imported {_contents(done)}")
    if done.left_out:
        print(plain(f"Left out {', '.join(done.left_out)}; if you trust the export, import it with --setup"))


@contextmanager
def _progress_bar() -> Iterator["Progress | None"]:
    if not sys.stderr.isatty():
        yield None
        return
    from rich import progress
    from rich.console import Console

    columns = progress.BarColumn(), progress.MofNCompleteColumn(), progress.TimeRemainingColumn()
    with progress.Progress("{task.description}", *columns, console=Console(stderr=True), transient=True) as bars:
        tasks: dict[str, progress.TaskID] = {}

        def show(stage: str, done: int, total: int) -> None:
            if stage not in tasks:
                tasks[stage] = bars.add_task(stage)
            bars.update(tasks[stage], completed=done, total=total)

        yield show


def _summary(added: "Added") -> str:
    made = [_count(added.documents, "document")] if added.documents or not added.tables else []
    made += [_count(added.tables, "table")] if added.tables else []
    rest = {
        "unchanged": added.unchanged,
        "removed": added.removed,
        "failed": len(added.errors),
        f"of other kinds skipped ({' '.join(sorted(kind or 'no suffix' for kind in added.skipped))})": sum(
            added.skipped.values()
        ),
    }
    counts = [f"{count} {what}" for what, count in rest.items() if count]
    return "; ".join([f"Added {' and '.join(made)} from {_count(added.files, 'file')}", *counts])


def _contents(done: "Transferred") -> str:
    files = _count(len(done.files), "workspace file")
    return f"{_count(done.documents, 'document')}, {_count(done.tables, 'table')} and {files}"


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"
