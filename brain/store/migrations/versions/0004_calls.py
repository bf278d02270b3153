"""Tool calls, with their outcomes."""

from alembic import op
from sqlalchemy import JSON, Boolean, Column, Float, Integer, String, Text

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "calls",
        Column("id", Integer, primary_key=True),
        Column("identity", String, nullable=False, unique=True),
        Column("question", Text, nullable=False),
        Column("name", String, nullable=False, index=True),
        Column("arguments", JSON, nullable=False),
        Column("source", String, nullable=False),
        Column("worked", Boolean, nullable=False),
        Column("at", Float, nullable=False),
        sqlite_autoincrement=True,
    )
