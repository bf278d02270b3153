"""The roll of the servers that share a store, each with fingerprints of what was deployed with it."""

import os
import socket
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from sqlalchemy import JSON, Column, DateTime, MetaData, String, Table, delete, func, insert, select

from brain.core.files import digest
from brain.store.database import Store

CALL_SECONDS = 2  # between one server's entries
GONE_AFTER = timedelta(seconds=15)
Deployment = Mapping[str, Mapping[str, Any]]  # for config, plugins, genepool and models: the parts, by name

own = MetaData()  # only PostgreSQL has these tables, and what they hold is never copied to another store
identity = Table("identity", own, Column("id", String, primary_key=True))
replicas = Table(
    "replicas",
    own,
    Column("name", String, primary_key=True),
    Column("at", DateTime(timezone=True), nullable=False),  # by the database's clock, the only one that they share
    Column("deployment", JSON, nullable=False),
)


@dataclass(frozen=True)
class Replica:
    name: str  # its host and process
    fingerprints: dict[str, str]
    differs: list[str]  # what it has otherwise than the one who asks


class Roll:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.name = f"{socket.gethostname()}:{os.getpid()}"

    def enter(self, deployment: Deployment) -> None:
        with self._store.write("replicas") as connection:
            connection.execute(
                delete(replicas).where((replicas.c.name == self.name) | (replicas.c.at < func.now() - GONE_AFTER))
            )
            connection.execute(insert(replicas).values(name=self.name, at=func.now(), deployment=deployment))

    def leave(self) -> None:
        with self._store.write("replicas") as connection:
            connection.execute(delete(replicas).where(replicas.c.name == self.name))

    def present(self, ours: Deployment) -> list[Replica]:
        living = select(replicas).where(replicas.c.at >= func.now() - GONE_AFTER).order_by(replicas.c.name)
        with self._store.read() as connection:
            rows = connection.execute(living).all()
        return [Replica(row.name, _fingerprints(row.deployment), _differences(row.deployment, ours)) for row in rows]


def _fingerprints(deployment: Deployment) -> dict[str, str]:
    return {kind: digest(ascii(sorted(parts.items()))) for kind, parts in deployment.items()}


def _differences(theirs: Deployment, ours: Deployment) -> list[str]:
    return [
        f"{kind} {name}"
        for kind, parts in ours.items()
        for name in sorted(parts.keys() | theirs.get(kind, {}).keys())
        if parts.get(name) != theirs.get(kind, {}).get(name)
    ]
