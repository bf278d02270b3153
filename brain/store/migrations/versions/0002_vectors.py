"""The genes' embeddings."""

from alembic import op
from sqlalchemy import Column, ForeignKey, Integer, LargeBinary, String

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "vectors",
        Column("gene", Integer, ForeignKey("genes.id", ondelete="CASCADE"), primary_key=True),
        Column("model", String, nullable=False),
        Column("vector", LargeBinary, nullable=False),
    )
