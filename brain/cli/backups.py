"""Commands that back up a workspace and restore it."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from brain.cli.base import Home, app, find_workspace, plain

if TYPE_CHECKING:
    from brain.backup.rows import Holdings

Archive = Annotated[Path, typer.Argument(metavar="FILE")]


@app.command()
def backup(context: typer.Context, file: Archive, home: Home = None) -> None:
    """Save all that the workspace holds in one zip file. Servers may keep running."""
    from brain.backup.archive import back_up
    from brain.knowledge.finding import absolute

    holdings = back_up(find_workspace(context, home), absolute(file))
    print(plain(f"Backed up {_listed(holdings)} to {file}"))


@app.command()
def restore(
    context: typer.Context,
    file: Archive,
    data_only: Annotated[bool, typer.Option("--data-only", help="Leave config.yaml, plugins/ and genepool/.")] = False,
    home: Home = None,
) -> None:
    """Put a backup in place of all that the workspace holds. Servers may keep running."""
    from brain.backup import restoring
    from brain.knowledge.finding import absolute

    done = restoring.restore(find_workspace(context, home), absolute(file), data_only=data_only)
    print(plain(f"Restored {_listed(done.holdings)}\nWhat was here is in {done.replaced}"))
    if done.damaged:
        print(plain(f"The store was damaged, and is now in {done.damaged}. Restart any server that had it open."))


def _listed(holdings: "Holdings") -> str:
    return ", ".join(f"{count:,} {kind.removesuffix('s' * (count == 1))}" for kind, count in vars(holdings).items())
