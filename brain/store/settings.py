"""Settings that a program has changed, kept in a shared store for all replicas. They lie over config.yaml."""

from collections.abc import Callable, Mapping
from typing import Any

from sqlalchemy import Connection, delete, insert, select

from brain.store.database import Store
from brain.store.tables import settings

Changes = Mapping[tuple[str, ...], Any]


def stored(store: Store) -> Changes:
    if not store.shared:
        return {}
    with store.read() as connection:
        return _read(connection)


def amend(store: Store, change: Callable[[Changes], Changes]) -> None:
    """Replace them by what `change` makes of them, unless it raises. Nobody else changes them meanwhile."""
    with store.write("settings") as connection:
        rows = [{"name": ".".join(name), "value": value} for name, value in change(_read(connection)).items()]
        connection.execute(delete(settings))
        if rows:
            connection.execute(insert(settings), rows)


def _read(connection: Connection) -> Changes:
    return {tuple(row.name.split(".")): row.value for row in connection.execute(select(settings).order_by("name"))}
