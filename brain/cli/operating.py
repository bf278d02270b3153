"""Commands that set up, inspect, measure and serve a workspace."""

import logging
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from brain.cli.base import Home, app, find_workspace, open_brain, plain, print_table

if TYPE_CHECKING:
    from brain.bench.runs import Result


@app.command()
def init(folder: Annotated[Path, typer.Argument(metavar="DIR")]) -> None:
    """Make a workspace. What is already there is left as it is."""
    from brain.core.workspace import Workspace

    print(f"Workspace ready at {Workspace.create(folder).root}; use it with --home or BRAIN_HOME.")


@app.command()
def serve(
    context: typer.Context,
    host: Annotated[
        str, typer.Option(help="The address to listen on. Any but loopback takes server.keys.")
    ] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8045,
    workers: Annotated[int, typer.Option(metavar="N", min=1, max=256, help="How many processes answer.")] = 1,
    home: Home = None,
) -> None:
    """Answer over HTTP."""
    from brain.server import running

    running.serve(find_workspace(context, home), host, port, workers)


@app.command()
def plugins(context: typer.Context, home: Home = None) -> None:
    """List the plugins, with the hooks that each implements."""
    logging.disable(logging.WARNING)  # the problems are printed below
    with open_brain(context, home) as brain:
        registry = brain.assembly.registry
        loaded = [
            (name, "loaded", ", ".join(registry.hooks_of(name)), plugin.source.origin)
            for name, plugin in registry.plugins.items()
        ]
        print_table(
            ["plugin", "state", "hooks", "from"], loaded + [(name, "disabled", "", "") for name in brain.disabled]
        )
        for problem in brain.problems():
            print(plain(f"failed: {problem}"))


@app.command()
def check(context: typer.Context, home: Home = None) -> None:
    """Validate the configuration and plugins, and run the examples of every formula pack."""
    from brain.bench.examples import column_problems, failed_examples

    logging.disable(logging.WARNING)
    with open_brain(context, home) as brain:
        problems = [*brain.problems(), *failed_examples(brain), *column_problems(brain)]
        book = brain.assembly.formulas
        counts = {"plugin": len(brain.assembly.registry.plugins), "formula": len(book), "example": len(book.examples)}
    for problem in problems:
        print(plain(problem))
    checked = ", ".join(_counted(number, noun) for noun, number in counts.items())
    print(f"{checked}: {_counted(len(problems), 'problem')}")
    raise typer.Exit(2 if problems else 0)


@app.command()
def bench(
    context: typer.Context,
    cases: Annotated[Path | None, typer.Argument(metavar="[FILE or FOLDER]")] = None,
    save: Annotated[Path | None, typer.Option(metavar="FILE", help="Save this run.")] = None,
    compare: Annotated[Path | None, typer.Option(metavar="FILE", help="Fail if a case fares worse than here.")] = None,
    show: Annotated[int, typer.Option(metavar="N", min=0, help="Print this many misses.")] = 5,
    home: Home = None,
) -> None:
    """Run cases with known answers, and print the figures by intent."""
    from brain.bench import runs
    from brain.core.workspace import DEFAULTS

    workspace = find_workspace(context, home)
    saved = runs.load(compare) if compare else []
    own = workspace.root / "benchmark_extra.json"
    results = runs.run(workspace, cases or (own if own.exists() else DEFAULTS / own.name))
    misses = sorted((result for result in results if result.merit < 1), key=lambda result: result.merit)
    for miss in misses[:show]:
        print(plain(f"{miss.outcome} {miss.id}: {miss.question}\n  said: {miss.said}"))
    _print_figures(results, saved)
    if save:
        runs.save(results, save)
    worse = runs.regressions(saved, results) if compare else []
    for then, now in worse:
        print(plain(f"regression in {now.id}: was {then.outcome}, is {now.outcome}: {now.said}"))
    raise typer.Exit(1 if worse else 0)


def _counted(number: int, noun: str) -> str:
    return f"{number or 'no'} {noun}{'' if number == 1 else 's'}"


def _print_figures(results: list["Result"], saved: list["Result"]) -> None:
    from brain.bench.runs import figures

    intents = sorted({result.intent for result in results})
    groups = {intent: [result for result in results if result.intent == intent] for intent in intents}
    rows = []
    for name, group in (groups | {"all": results, "all, as saved": saved}).items():
        if group:
            cases, right, precision, p50, p95 = figures(group)
            rows.append((name, cases, f"{right:.1%}", f"{precision:.1%}", f"{p50:.1f}", f"{p95:.1f}"))
    print_table(["intent", "cases", "right", "precision", "p50 ms", "p95 ms"], rows)
