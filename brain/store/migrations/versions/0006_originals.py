"""The files that documents were read from."""

from alembic import op
from sqlalchemy import Column, ForeignKey, Integer, LargeBinary, String

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "originals",
        Column("document", String, ForeignKey("documents.id", ondelete="CASCADE"), primary_key=True),
        Column("part", Integer, primary_key=True),
        Column("content", LargeBinary, nullable=False),
    )
