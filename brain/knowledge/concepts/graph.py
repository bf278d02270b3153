"""The whole graph. Documents' edges are read from the indexed genes when wanted, so they cannot go stale."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import TYPE_CHECKING, Any

from brain.core.documents import Gene
from brain.core.errors import FileError, InputError
from brain.knowledge.concepts.declared import ConceptFile, Declared
from brain.knowledge.concepts.extraction import Edge, alternatives, edges_in, is_advice
from brain.knowledge.concepts.shelf import PoolFile, Shelf
from brain.knowledge.keywords import whole
from brain.language.folding import fold, is_han, language_of
from brain.language.terms import terms
from brain.language.tokens import Phrases, tokenize

if TYPE_CHECKING:
    from brain.assembly import Assembly

GENES_READ = 24  # for the edges of one concept
DEEPEST = 4
MOST_EDGES = 500
LONGEST_CONCEPT = 200


class Graph:
    """Get it with `assembly.once(Graph)`."""

    def __init__(self, assembly: "Assembly") -> None:
        self._assembly = assembly
        self._shelf = Shelf(assembly, "concepts.yaml", ConceptFile, self._declare)

    @property
    def declared(self) -> Declared:
        return self._shelf.content

    @property
    def problems(self) -> list[FileError]:
        return self._shelf.problems

    def edges(self, name: str, scope: str | None = None) -> list[Edge]:
        """The declared edges of a concept, then those that documents state about anything with its name in it."""
        concept, language = self.declared.named(name), language_of(name)
        declared = [arc.edge(language) for arc in self.declared.around(concept)] if concept else []
        names = [own for own in concept.names if language_of(own) == language] if concept else [name]
        phrases, knowledge = Phrases.of({name: names}), self._assembly.knowledge
        wanted = {term: 1.0 for own in names for term in terms(fold(own))}
        found = knowledge.indexes.keywords.search(wanted, GENES_READ, scope)
        genes = knowledge.documents.genes(list(found))
        naming = (genes[at] for at in found if at in genes and _has_any(genes[at], names))
        stated = (edge for gene in naming for joint in edges_in(gene) for edge in _singly(joint))
        return declared + [edge for edge in stated if phrases.longest(tokenize(f"{edge.source} | {edge.target}"))]

    def reached(self, names: Sequence[str], depth: int, scope: str | None = None) -> Iterator[tuple[str, int, Edge]]:
        """Breadth first: each edge with the concept that it leads to, and how many edges away that is."""
        seen, met = {name.lower() for name in names}, set()
        for distance in range(1, depth + 1):
            frontier, names = names, []
            for name in frontier:
                for edge in self.edges(name, scope):
                    if (key := (edge.source, edge.relation, edge.target)) in met:
                        continue
                    met.add(key)
                    far = edge.target if self._names(name, edge.source) else edge.source
                    yield far, distance, edge
                    if far.lower() not in seen and (len(far) > 1 or not is_han(far)):
                        seen.add(far.lower())
                        names = [*names, far]

    def neighbourhood(self, concept: str, depth: int = 1, limit: int = 60) -> dict[str, Any]:
        """The nodes and edges around a concept, as JSON that can be drawn. Each edge has its source."""
        if not concept.strip() or len(concept) > LONGEST_CONCEPT:
            raise InputError(f"concept: give a name of 1 to {LONGEST_CONCEPT} characters", "concept")
        for name, number, most in (("depth", depth, DEEPEST), ("limit", limit, MOST_EDGES)):
            if not 1 <= number <= most:
                raise InputError(f"{name}: it must be between 1 and {most}", name)
        self._assembly.knowledge.catch_up()
        found = list(islice(self.reached([fold(concept.strip())], depth), limit + 1))
        nodes: dict[str, dict[str, Any]] = {}

        def node(name: str, distance: int) -> str:
            known = self.declared.named(name)
            entry = {"id": name, "names": known.names if known else [name], "distance": distance}
            return str(nodes.setdefault((known.names[0] if known else name).lower(), entry)["id"])

        edges = [
            {
                "source": node(edge.source, distance - (edge.source != far)),
                "relation": edge.relation,
                "target": node(edge.target, distance - (edge.target != far)),
                "declared": edge.statement.gene.id < 0,
                **{key: getattr(edge.statement.source, key) for key in ("document", "title", "quote", "location")},
            }
            for far, distance, edge in found[:limit]
        ]
        return {"concept": concept, "nodes": list(nodes.values()), "edges": edges, "truncated": len(found) > limit}

    def _names(self, name: str, end: str) -> bool:
        concept = self.declared.named(name)
        return bool(Phrases.of({name: concept.names if concept else [name]}).longest(tokenize(end)))

    def _declare(self, files: Sequence[PoolFile[ConceptFile]]) -> Declared:
        starter = self._assembly.config.settings.knowledge.starter
        return Declared([file for file in files if starter or not file.bundled])


def _singly(edge: Edge) -> list[Edge]:
    """One edge for each cause that a statement lists."""
    if edge.relation != "CAUSES":
        return [edge]
    causes = [] if is_advice(edge.target) else alternatives(edge.source)
    return [Edge(cause, edge.relation, edge.target, edge.statement) for cause in causes]


def _has_any(gene: Gene, names: Sequence[str]) -> bool:
    """Most hits have only a part of a name, which is quicker to see than their edges are."""
    held = set(terms(fold(whole(gene))))
    return any(held.issuperset(terms(fold(name))) for name in names)
