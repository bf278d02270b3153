"""Commands about the fact column: its models, its calibration and its gaps."""

import os
from contextlib import closing
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from brain.cli.base import AsJson, Home, app, find_workspace, open_brain, plain, print_json, print_table

if TYPE_CHECKING:
    from brain.core.workspace import Workspace
    from brain.knowledge.models.shelf import Shelf

models = typer.Typer(no_args_is_help=True, help="Fetch the optional models, or carry them to another machine.")
app.add_typer(models, name="models")

Archive = Annotated[Path, typer.Argument(metavar="FILE")]
EMBED_HINT = "Documents that are already added are embedded by the next `brain add`, or by `brain serve`."


@models.command()
def pull(
    context: typer.Context,
    force: Annotated[bool, typer.Option("--force", help="Prepare them again, even if they are ready.")] = False,
    home: Home = None,
) -> None:
    """Fetch the configured models and prepare them for answering. HF_ENDPOINT names a mirror."""
    from brain.knowledge.models.preparing import prepare

    shelf = _shelf(workspace := find_workspace(context, home))
    for job, name in shelf.names.items():
        if force or not shelf.card(job):
            print(plain(f"Preparing {name}"), flush=True)
            prepare(shelf, job, workspace.root)
    print(plain(f"The models are ready in {shelf.root}\n{EMBED_HINT}"))


@models.command("export")
def export_models(context: typer.Context, file: Archive, home: Home = None) -> None:
    """Write the prepared models to one file."""
    _shelf(find_workspace(context, home)).pack(file.expanduser())
    print(plain(f"Wrote {file}"))


@models.command("import")
def import_models(context: typer.Context, file: Archive, home: Home = None) -> None:
    """Install the models that `brain models export` wrote. It needs no network."""
    shelf = _shelf(find_workspace(context, home))
    for job, name in shelf.unpack(file.expanduser()).items():
        print(
            plain(f"Imported {name}" + ("" if name == shelf.names[job] else f"; to use it, set models.{job} to that"))
        )
    print(EMBED_HINT)


@app.command()
def calibrate(
    context: typer.Context,
    cases: Annotated[Path, typer.Argument(metavar="CASES")],
    precision: Annotated[float, typer.Option(min=0.5, max=1, help="The share of answers that must be right.")] = 0.95,
    summon: Annotated[bool, typer.Option("--summon", help="Fit the self loop's summon threshold instead.")] = False,
    home: Home = None,
) -> None:
    """Refit the confidence of fact answers on your own questions, and set the threshold for a precision."""
    if summon:
        _calibrate_summon(context, cases.expanduser(), home)
        return
    from brain.bench import calibration
    from brain.columns.fact.weights import CALIBRATION

    with open_brain(context, home) as brain:
        done = calibration.calibrate(brain, cases.expanduser(), precision)
    rows = {"as bundled": done.before, "refitted, cross-validated": done.after}
    print_table(
        [f"{done.cases} cases", "right", "precision"], ((k, f"{r:.1%}", f"{p:.1%}") for k, (r, p) in rows.items())
    )
    print(f"Wrote {CALIBRATION} and set columns.fact.min_confidence to {done.min_confidence} in config.yaml")


@app.command()
def gaps(
    context: typer.Context,
    limit: Annotated[int, typer.Option(metavar="N", min=1, help="List this many.")] = 20,
    as_json: AsJson = False,
    home: Home = None,
) -> None:
    """List what is asked most and not known."""
    from brain.core.config import Config
    from brain.knowledge.gaps import commonest_gaps
    from brain.store.database import open_store

    workspace = find_workspace(context, home)
    with closing(open_store(workspace, Config.load(workspace.config, os.environ).settings)) as store:
        found = commonest_gaps(store, limit)
    if as_json:
        print_json(list(map(asdict, found)))
    elif found:
        print_table(
            ["asked", "nothing covers", "question"], ((g.asked, ", ".join(g.missing), g.questions[0]) for g in found)
        )
    else:
        print("No question among the kept traces has gone unanswered.")


def _calibrate_summon(context: typer.Context, cases: Path, home: Path | None) -> None:
    from brain.bench import summoning
    from brain.sessions.calibrations import FILE

    with open_brain(context, home) as brain:
        done = summoning.calibrate(brain, cases)
    rates = f"{done.false_summon_rate:.1%}", f"{done.missed_summon_rate:.1%} of {done.hard}"
    print_table(
        ["n", "mean", "deviation", "p5", "p95", "false summons", "missed summons"],
        [(done.n, done.mean, done.deviation, done.p5, done.p95, *rates)],
    )
    print(f"Wrote {FILE} and set loop.summon_threshold to {done.threshold} in config.yaml")


def _shelf(workspace: "Workspace") -> "Shelf":
    from brain.core.config import Config
    from brain.knowledge.models.shelf import Shelf

    return Shelf(Config.load(workspace.config, os.environ).settings.models, workspace.root)
