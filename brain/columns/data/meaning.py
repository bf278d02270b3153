"""With models, a word that matches no name is linked by its meaning, if one name is clearly nearest."""

from functools import lru_cache
from typing import TYPE_CHECKING

from brain.columns.data.database import Database
from brain.columns.data.linking import Path

if TYPE_CHECKING:
    from brain.knowledge.models.encoders import Embedder, Vector

NEAR = 0.82  # cosine; with the default model, short words that are merely related reach 0.8
CLEAR = 0.05  # over the next name
MOST_NAMES = 100  # each costs a run of the model, once


def name_meant(words: str, path: Path, database: Database, embedder: "Embedder") -> str | None:
    """Among the tables that the question mentions and their columns, the name that the words stand for."""
    tables = sorted(path.tables)
    names = list(dict.fromkeys([*tables, *(one.name for table in tables for one in database.tables[table].fields)]))
    wanted = _vector(embedder, words)
    ranked = sorted(((float(wanted @ _vector(embedder, name)), name) for name in names[:MOST_NAMES]), reverse=True)
    (best, name), (second, _) = ranked[0], [*ranked, (0.0, "")][1]
    return name if best >= NEAR and best - second >= CLEAR else None


@lru_cache(maxsize=4096)
def _vector(embedder: "Embedder", text: str) -> "Vector":
    return embedder.query(text.replace("_", " ").lower())
