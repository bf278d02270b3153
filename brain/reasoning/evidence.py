"""The genes that reasoning may quote, and what it makes of them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from brain.core.context import Context
from brain.core.documents import Gene
from brain.knowledge.concepts.extraction import Edge, edges_in
from brain.knowledge.concepts.statements import Statement, statements
from brain.language.folding import fold
from brain.reasoning.goal import Cover, Goal
from brain.reasoning.wording import found

Mode = Literal["causal", "back-tracing", "verifying", "procedural", "general"]
StepRole = Literal[
    "cause", "deeper_cause", "effect", "further_effect", "principle", "evidence", "procedure", "link", "answer"
]


@dataclass(frozen=True)
class Step:
    statement: Statement
    role: StepRole
    claim: str | None = None  # what the quote adds to the chain, such as "A → B"


@dataclass(frozen=True)
class Chain:
    """Steps towards a goal. Unless it is `complete`, it is no answer. `leads` are what to retrieve next."""

    cover: Cover
    steps: Sequence[Step] = ()
    complete: bool = False
    leads: Sequence[str] = ()
    doubt: str | None = None  # the name of a message that says what speaks against it


@dataclass
class Evidence:
    """Retrieved genes, less those that must not be quoted."""

    genes: Sequence[Gene]
    context: Context
    asked: str = ""  # folded
    pursued: Sequence[str] = ()  # the leads that have been retrieved for
    _goals: dict[str, Goal] = field(default_factory=dict)

    def __post_init__(self) -> None:
        successor = self.context.assembly.knowledge.indexes.keywords.successor
        self.genes = [gene for gene in self.genes if self.admits(gene) and not successor(gene)]

    def admits(self, gene: Gene) -> bool:
        return gene.domain not in self.context.config.reasoning.excluded_domains

    @cached_property
    def statements(self) -> list[Statement]:
        return [one for gene in self.genes for one in statements(gene) if not is_generic(one.folded, self.asked)]

    @cached_property
    def causes(self) -> list[Edge]:
        edges = (edge for gene in self.genes for edge in edges_in(gene) if edge.relation == "CAUSES")
        return [edge for edge in edges if not is_generic(edge.statement.folded, self.asked)]

    def goal(self, phrase: str) -> Goal:
        if phrase not in self._goals:
            self._goals[phrase] = Goal(phrase, self.context)
        return self._goals[phrase]

    def foremost(self, found: Iterable[Statement], domain: str | None) -> list[Statement]:
        """The user's own documents displace the genepool, and within it the question's domain the others."""
        ranked = [(one.gene.pooled, one.gene.pooled and one.gene.domain != domain, one) for one in found]
        best = min((rank[:2] for rank in ranked), default=None)
        return [rank[2] for rank in ranked if rank[:2] == best]


def is_generic(folded: str, asked: str) -> bool:
    """Whether a text offers a general method, such as 5 Whys, that the question did not ask about."""
    methods = {match.meanings[0] for match in found("generic_methods", folded)}
    return bool(methods) and methods.isdisjoint(match.meanings[0] for match in found("generic_methods", fold(asked)))
