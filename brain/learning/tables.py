"""What has been learned. A table marked LEARNED is saved in snapshots, and replaced when one is loaded."""

from sqlalchemy import JSON, Boolean, Column, Float, Integer, LargeBinary, String, Table, Text

from brain.store.tables import metadata

LEARNED = {"learned": True}

lessons = Table(
    "lessons",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("question", Text, nullable=False),
    Column("answer", Text, nullable=False),
    Column("denies", Boolean, nullable=False),  # the lesson is that this is not the answer
    Column("layer", String, nullable=False, index=True),  # fast, core or archive
    Column("archived_for", String),
    Column("origin", String, nullable=False),
    Column("session", String),  # the conversation to which a provisional lesson is confined
    Column("scope", String),  # the source that was asked, if the lesson corrects a question about one
    Column("expires", Float),
    Column("rights", Integer, nullable=False),
    Column("wrongs", Integer, nullable=False),
    Column("uses", Integer, nullable=False),
    Column("taught_at", Float, nullable=False),
    Column("used_at", Float, nullable=False),
    Column("revision", Integer, nullable=False, index=True),  # of its last change, which is how indexes follow
    # The rest is made from the question.
    Column("wording", String, nullable=False, index=True),
    Column("gist", String, nullable=False),
    Column("numbers", String, nullable=False),
    Column("features", LargeBinary, nullable=False),
    Column("vector", LargeBinary),
    Column("model", String),
    info=LEARNED,
    sqlite_autoincrement=True,
)

verdicts = Table(
    "verdicts",
    metadata,
    Column("trace", String, primary_key=True),
    Column("at", Float, nullable=False, index=True),
    Column("correct", Boolean, nullable=False),
    Column("confidence", Float, nullable=False),
    Column("lesson", Integer),
    Column("signals", JSON(none_as_null=True)),  # what the confidence of a lesson was made from
    info=LEARNED,
)

contradictions = Table(
    "contradictions",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("first", Integer, nullable=False, index=True),  # the older lesson
    Column("second", Integer, nullable=False, index=True),
    Column("state", String, nullable=False),  # open, first, second or both
    Column("first_rights", Integer, nullable=False),
    Column("first_wrongs", Integer, nullable=False),
    Column("second_rights", Integer, nullable=False),
    Column("second_wrongs", Integer, nullable=False),
    info=LEARNED,
    sqlite_autoincrement=True,
)

fitted = Table(
    "fitted",
    metadata,
    Column("name", String, primary_key=True),
    Column("numbers", LargeBinary, nullable=False),
    info=LEARNED,
)

blocked = Table(
    "blocked",
    metadata,
    Column("wording", String, primary_key=True),
    Column("question", Text, nullable=False),
    Column("reason", String, nullable=False),  # miss, low_confidence or contradiction
    Column("asked", Integer, nullable=False),
    Column("at", Float, nullable=False, index=True),
)

learning_changes = Table(
    "learning_changes",
    metadata,
    Column("revision", Integer, primary_key=True),
    Column("at", Float, nullable=False, index=True),
    Column("action", String, nullable=False),
    Column("subject", Text, nullable=False),
    sqlite_autoincrement=True,
)

snapshots = Table(
    "snapshots",
    metadata,
    Column("name", String, primary_key=True),
    Column("at", Float, nullable=False),
    Column("lessons", Integer, nullable=False),
    Column("content", LargeBinary, nullable=False),
)
