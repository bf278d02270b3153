"""The calls that were taught or made, and how they turned out. What a tool returned is not kept here."""

from sqlalchemy import JSON, Boolean, Column, Float, Integer, String, Table, Text

from brain.learning.tables import LEARNED
from brain.store.tables import metadata

calls = Table(
    "calls",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("identity", String, nullable=False, unique=True),  # so that a request sent twice teaches once
    Column("question", Text, nullable=False),
    Column("name", String, nullable=False, index=True),
    Column("arguments", JSON, nullable=False),
    Column("source", String, nullable=False),  # taught, seen, made or judged
    Column("worked", Boolean, nullable=False),
    Column("at", Float, nullable=False),
    info=LEARNED,
    sqlite_autoincrement=True,
)
