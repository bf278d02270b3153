"""Commands that set up, inspect, measure and serve a workspace."""

import logging
from pathlib import Path
from typing import Annotated

import typer

from brain.cli.base import Home, app, find_workspace, open_brain, plain, print_table


@app.command()
def init(folder: Annotated[Path, typer.Argument(metavar="DIR")]) -> None:
    """Make a workspace. What is already there is left as it is."""
    from brain.core.workspace import Workspace

    print(f"Workspace ready at {Workspace.create(folder).root}; use it with --home or BRAIN_HOME.")


@app.command()
def serve(
    context: typer.Context,
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535)] = 8045,
    home: Home = None,
) -> None:
    """Answer over HTTP."""
    import socket

    import uvicorn

    from brain.core.errors import InputError
    from brain.server.app import create_app

    log = logging.getLogger("brain")
    log.setLevel(logging.INFO)
    application = create_app(brain := open_brain(context, home), host)
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        raise InputError(f"cannot listen on {host}:{port}: {error.strerror}") from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    log.info("serving %s at http://%s:%d", brain.workspace.root, host, listener.getsockname()[1])
    uvicorn.Server(uvicorn.Config(application, log_level="warning", lifespan="on")).run([listener])


@app.command()
def plugins(context: typer.Context, home: Home = None) -> None:
    """List the plugins, with what each provides."""
    logging.disable(logging.WARNING)  # the problems are printed below
    with open_brain(context, home) as brain:
        registry = brain.assembly.registry
        rows = [
            (name, "loaded", ", ".join(registry.hooks_of(name)), p.source.origin)
            for name, p in registry.plugins.items()
        ]
        print_table(
            ["plugin", "state", "hooks", "from"], [*rows, *((name, "disabled", "", "") for name in brain.disabled)]
        )
        for problem in brain.problems():
            print(plain(f"failed: {problem}"))


@app.command()
def check(context: typer.Context, home: Home = None) -> None:
    """Validate the configuration and plugins, and run the examples of every formula pack."""
    from brain.bench.examples import failed_examples

    logging.disable(logging.WARNING)
    with open_brain(context, home) as brain:
        problems = [*brain.problems(), *failed_examples(brain)]
        book = brain.assembly.formulas
        counts = f"{len(brain.assembly.registry.plugins)} plugins, {len(book)} formulas, {len(book.examples)} examples"
    print(plain("\n".join([*map(str, problems), f"{counts}: {len(problems) or 'no'} problems"])))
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
    for miss in sorted((result for result in results if result.merit < 1), key=lambda result: result.merit)[:show]:
        print(plain(f"{miss.outcome} {miss.id}: {miss.said}"))
    groups = {intent: [r for r in results if r.intent == intent] for intent in sorted({r.intent for r in results})}
    figures = {intent: runs.figures(group) for intent, group in (groups | {"all": results}).items()}
    print_table(
        ["intent", "cases", "right", "precision", "p50 ms", "p95 ms"],
        [
            (i, f.cases, f"{f.right:.1%}", f"{f.precision:.1%}", f"{f.p50_ms:.1f}", f"{f.p95_ms:.1f}")
            for i, f in figures.items()
        ],
    )
    worse = runs.regressions(saved, results)
    for then, now in worse:
        print(plain(f"regression in {now.id}: was {then.outcome}, is {now.outcome}: {now.said}"))
    if save:
        runs.save(results, save)
    raise typer.Exit(1 if worse else 0)
