"""How the servers that share a store stand: what is out of reach, and whether all were deployed alike."""

from contextlib import suppress
from dataclasses import asdict
from typing import TYPE_CHECKING, Any

from brain.core.errors import StoreError
from brain.core.files import digest
from brain.store.replicas import Deployment, Roll
from brain.store.settings import stored

if TYPE_CHECKING:
    from brain.assembly import Assembly
    from brain.engine import Brain

LOCAL = ("store.url", "index.url", "models.folder")  # which may rightly differ from one machine to the next


def status(brain: "Brain") -> dict[str, Any]:
    store, found = brain.knowledge.store, dict[str, Any](replicas=[], stored_settings=[])
    if store.shared:
        with suppress(StoreError):
            found["replicas"] = list(map(asdict, Roll(store).present(deployment(brain.assembly))))
            found["stored_settings"] = list(map(".".join, stored(store)))
    return {
        "store": "postgresql" if store.shared else "sqlite",
        "index": "opensearch" if store.shared and brain.assembly.config.settings.index.url else "tantivy",
        "degraded": {part: str(error) for part, error in brain.outages().items()},
        **found,
    }


def problems(status: dict[str, Any]) -> list[str]:
    unlike = (one for one in status["replicas"] if one["differs"])
    differing = (f"replica {one['name']} differs in {', '.join(one['differs'])}" for one in unlike)
    return [*status["degraded"].values(), *differing]


def deployment(assembly: "Assembly") -> Deployment:
    """Of the API keys it has the names and roles alone."""
    keys = {f"server.keys.{name}": entry.role for name, entry in assembly.config.settings.server.keys.items()}
    settings = {name: value for name, value in assembly.contents["config"].items() if name not in LOCAL} | keys
    dense = assembly.knowledge.indexes.dense
    return {
        "config": {name: digest(ascii(value)) for name, value in settings.items()},
        "plugins": assembly.contents["plugins"],
        "genepool": assembly.once(_Pool).digests(),
        "models": {"embedder": dense.embedder.card.digest, "reranker": dense.reranker.card.digest} if dense else {},
    }


class _Pool:
    """The digests of the genepool's files, read again after an edit."""

    def __init__(self, assembly: "Assembly") -> None:
        self._assembly = assembly
        self._read: tuple[int, dict[str, str]] = (-1, {})

    def digests(self) -> dict[str, str]:
        if (edition := self._assembly.knowledge.pool_edition) != self._read[0]:
            found = {}
            for name, path in self._assembly.workspace.files("genepool", "**/*").items():
                with suppress(OSError):
                    found[name] = digest(path.read_bytes())
            self._read = edition, found
        return self._read[1]
