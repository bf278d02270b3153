"""Copying rows from one store to another, whichever database each is."""

from collections.abc import Iterator
from typing import Any

from sqlalchemy import Connection, Table, column, delete, func, insert, select, table

BATCH = 2000  # rows
BULKY = ("originals", "table_parts", "snapshots")  # whose rows are megabytes each
_SEQUENCES = table("sqlite_sequence", column("name"), column("seq"))


def rows(source: Connection, which: Table) -> Iterator[list[dict[str, Any]]]:
    """All of a table in batches, in the order of its key. `source` is a snapshot."""
    everything = select(which).order_by(*which.primary_key)
    size = 1 if which.name in BULKY else BATCH
    with source.execute(everything, execution_options={"yield_per": size}) as result:
        for batch in result.mappings().partitions(size):
            yield list(map(dict, batch))


def copy(source: Connection, target: Connection, which: Table) -> int:
    """Add a table's rows with their ids, after which new ids follow on. Returns how many there were."""
    count = 0
    for batch in rows(source, which):
        target.execute(insert(which), batch)
        count += len(batch)
    advance(target, which, issued(source, which))
    return count


def issued(connection: Connection, which: Table) -> int:
    """The greatest id that the table has ever had, though its row may be gone."""
    if (key := which.autoincrement_column) is None:
        return 0
    if connection.dialect.name == "sqlite":
        last = connection.scalar(select(_SEQUENCES.c.seq).where(_SEQUENCES.c.name == which.name))
    else:
        last = connection.scalar(select(func.pg_sequence_last_value(func.pg_get_serial_sequence(which.name, key.name))))
    return max(last or 0, connection.scalar(select(func.max(key))) or 0)


def advance(target: Connection, which: Table, past: int) -> None:
    """Make the table's next id greater than `past`, and than any that it has had."""
    if (key := which.autoincrement_column) is None or not (past := max(past, issued(target, which))):
        return
    if target.dialect.name != "sqlite":
        target.execute(select(func.setval(func.pg_get_serial_sequence(which.name, key.name), past)))
    elif which.dialect_options["sqlite"]["autoincrement"]:
        target.execute(delete(_SEQUENCES).where(_SEQUENCES.c.name == which.name))
        target.execute(insert(_SEQUENCES).values(name=which.name, seq=past))
