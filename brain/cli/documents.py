"""Commands that manage what the brain knows."""

import sys
from dataclasses import asdict, astuple
from pathlib import Path
from typing import Annotated

import typer

from brain.cli.base import AsJson, Home, app, open_brain, plain, print_json, print_table


@app.command()
def add(
    context: typer.Context,
    paths: Annotated[list[Path], typer.Argument(metavar="PATH...")],
    domain: Annotated[str | None, typer.Option(help="The domain, in place of front matter and folder.")] = None,
    supersedes: Annotated[list[str] | None, typer.Option(metavar="NAME", help="A document that these replace.")] = None,
    wait: Annotated[bool, typer.Option(help="Wait for embeddings as well as keywords.")] = True,
    home: Home = None,
) -> None:
    """Add files or folders. A file that cannot be read is named, and the rest are added."""
    with open_brain(context, home) as brain:
        added = brain.add(*paths, domain=domain, supersedes=supersedes or (), wait=wait)
    for error in added.errors:
        print(plain(f"brain: {error}"), file=sys.stderr)
    print(
        f"{added.documents} documents from {added.files} files; {added.unchanged} unchanged, {len(added.errors)} failed"
    )
    raise typer.Exit(2 if added.errors else 0)


@app.command("list")
def list_documents(context: typer.Context, as_json: AsJson = False, home: Home = None) -> None:
    """List what has been added."""
    with open_brain(context, home) as brain:
        listed = brain.knowledge.documents.listed()
    if as_json:
        print_json(list(map(asdict, listed)))
    elif listed:
        print_table(["id", "title", "domain", "from", "genes"], map(astuple, listed))
    else:
        print("Nothing has been added yet; try `brain add FOLDER`.")


@app.command()
def remove(
    context: typer.Context, names: Annotated[list[str], typer.Argument(metavar="NAME...")], home: Home = None
) -> None:
    """Remove documents, by id or by the file or folder that they came from."""
    with open_brain(context, home) as brain:
        for name in names:
            print(plain(f"{name}: {brain.remove(name)} removed"))
