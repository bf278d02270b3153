"""The command that lists and searches the formulas."""

from typing import Annotated

import typer

from brain.cli.base import Home, app, open_brain, plain, print_table


@app.command()
def formulas(
    context: typer.Context,
    word: Annotated[str, typer.Argument(help="Part of a name of a pack, a formula or one of its quantities.")] = "",
    markdown: Annotated[bool, typer.Option("--markdown", help="Print a full reference in Markdown.")] = False,
    home: Home = None,
) -> None:
    """List the formulas, or search them. Exits with 1 if none is found."""
    from brain.maths import reference

    with open_brain(context, home) as brain:
        book = brain.assembly.formulas
    found = reference.search(book, word)
    if not found:
        print(plain(f"No formula mentions {word!r}."))
        raise typer.Exit(1)
    if markdown:
        print(plain(reference.markdown(book, found)), end="")
    else:
        print_table(["formula", "names", "equation"], [(f, " / ".join(f.entry.names), f.entry.equation) for f in found])
