"""Commands for a store that several machines share."""

from contextlib import suppress

import typer

from brain.cli.base import AsJson, Home, app, find_workspace, open_brain, plain, print_json, print_table
from brain.core.errors import StoreError

KINDS = ("config", "plugins", "genepool", "models")


@app.command()
def migrate(context: typer.Context, home: Home = None) -> None:
    """Copy the workspace's SQLite store into the PostgreSQL database that store.url names."""
    from brain import migration

    def report(table: str, rows: int) -> None:
        if rows:
            print(f"{table}: {rows:,}", flush=True)

    migration.migrate(find_workspace(context, home), report)
    print("Moved. data/brain.sqlite is no longer used; keep it as a backup, or delete it.")


@app.command()
def replicas(context: typer.Context, as_json: AsJson = False, home: Home = None) -> None:
    """List the servers that share the store. Exits with 1 if any differs from this workspace, or something is down."""
    from brain import fleet

    with open_brain(context, home) as brain:
        with suppress(StoreError):
            _ = brain.knowledge.indexes.keywords  # opening it shows whether it is there
        status = fleet.status(brain)
    if as_json:
        print_json(status)
    else:
        print(f"store: {status['store']}, index: {status['index']}")
        for cause in status["degraded"].values():
            print(plain(f"degraded: {cause}"))
        if names := status["stored_settings"]:
            print(plain(f"set in the store, over config.yaml: {', '.join(names)}"))
        if found := status["replicas"]:
            rows = [
                (one["name"], *(one["fingerprints"][kind][:8] for kind in KINDS), ", ".join(one["differs"]))
                for one in found
            ]
            print_table(["replica", *KINDS, "differs in"], rows)
    raise typer.Exit(1 if status["degraded"] or any(one["differs"] for one in status["replicas"]) else 0)
