"""The indexes over the stored genes."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from brain.core.workspace import Workspace
from brain.knowledge.documents import Documents
from brain.knowledge.keywords import KeywordIndex
from brain.store.database import Store

if TYPE_CHECKING:
    from brain.assembly import Assembly


class Indexes:
    def __init__(
        self, workspace: Workspace, store: Store, documents: Documents, assembly: Callable[[], "Assembly"]
    ) -> None:
        self.keywords = KeywordIndex(workspace.data / "keywords", documents)

    def follow(self, revision: int) -> None:
        """Make everything up to the store's `revision` searchable by keyword."""
        self.keywords.follow(revision)

    def embed(self, progress: Callable[[int, int], None] | None = None) -> None:
        """Embed what awaits embedding, reporting how many are done and how many there are."""

    def status(self) -> dict[str, object]:
        return {"models": False, "awaiting_embedding": 0}

    def close(self) -> None:
        """Stop any work in the background."""
