"""ThinkLoop: retrieves again for whatever is still uncovered, one round at a time."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from pydantic import BaseModel, ConfigDict

from brain.core.answer import Candidate, Source
from brain.core.context import Context
from brain.core.documents import Gene, Hit
from brain.knowledge.concepts.statements import terms_in
from brain.language.folding import fold
from brain.reasoning.composer import Composer
from brain.reasoning.evidence import Chain
from brain.reasoning.expansion import expand

Ending = Literal["confident", "stalled", "rounds", "time"]
GENES_FOR_GOAL = 12
GENES_FOR_LEAD = 6
LEADS_A_ROUND = 6
MOST_GENES = 200  # in a state; the oldest that no step cites are forgotten
EARLIER_GAIN = 0.3


class LoopState(BaseModel):
    """All that a round leaves for the next. It holds no document's text but the names that were followed.

    `model_dump()` gives JSON, and `LoopState.model_validate` takes it back, in any process of the workspace.
    """

    model_config = ConfigDict(frozen=True, extra="forbid")

    goal: str
    scope: str | None = None
    domain: str | None = None
    earlier: str = ""  # what was said before the goal was set
    genes: tuple[int, ...] = ()
    pursued: tuple[str, ...] = ()
    d1: tuple[float, ...] = ()  # after each round
    ended: Ending | None = None

    @property
    def rounds(self) -> int:
        return len(self.d1)


@dataclass(frozen=True)
class Round:
    state: LoopState
    evidence: Sequence[Source]  # the quotes that this round added to the chain
    d1: float  # the weighted share of the goal that no evidence covers yet
    uncovered: Sequence[str]
    leads: Sequence[str]  # what the next round would retrieve for
    chain: Chain
    composer: Composer
    d1_source: str = "words"

    @cached_property
    def best(self) -> Candidate:
        """The answer so far. It has no text and no confidence while the chain is incomplete."""
        return self.composer.candidate(self.chain)


class ThinkLoop:
    """The chain is composed anew from the stored genes in each round, so a removed document drops out of it."""

    def __init__(self, state: LoopState, context: Context) -> None:
        context.assembly.knowledge.catch_up()
        self.state = state
        self._context = context.but(question=context.question.but(scope=state.scope))
        self._composer = Composer(state.goal, self._context, state.domain)
        self._genes = self._stored(state.genes)
        self._chain = self._composer.chain(self._genes, state.pursued)

    def run(self) -> Round:
        """Until it is confident, stalls, or reaches its limit of rounds or time."""
        settings = self._context.config.reasoning
        last = self.step()
        deadline = min(time.monotonic() + settings.max_seconds, self._context.deadline)  # the first pays for loading
        while not self.state.ended:
            if self.state.rounds >= settings.max_rounds or time.monotonic() > deadline:
                ended = "rounds" if self.state.rounds >= settings.max_rounds else "time"
                self.state = self.state.model_copy(update={"ended": ended})
            else:
                last = self.step()
        self._context.note("thought", mode=self._composer.aim.mode, rounds=self.state.rounds, ended=self.state.ended)
        return replace(last, state=self.state)

    def step(self, hint: str | None = None, reach: float | None = None, earlier_gain: float = EARLIER_GAIN) -> Round:
        """One round. `reach` is γ, in edges of the concept graph; `earlier_gain` is the weight of earlier context."""
        state, goal, before = self.state, self._composer.goal, self._chain
        reach = self._context.config.reasoning.reach if reach is None else reach
        leads = list(before.leads[:LEADS_A_ROUND])
        uncovered = goal.missing(before.cover)
        queries = dict.fromkeys(leads, GENES_FOR_LEAD) if state.rounds else {state.goal: GENES_FOR_GOAL}
        if state.rounds and not leads and uncovered:
            queries[" ".join(uncovered)] = GENES_FOR_LEAD
        if hint:
            queries[hint] = GENES_FOR_LEAD
        hits = [hit for query, limit in queries.items() for hit in self._retrieve(query, limit, reach, earlier_gain)]
        if state.rounds and not before.complete:
            hits += expand([fold(name) for name in uncovered], reach, state.scope, self._context)
        self._keep([hit.gene for hit in hits])
        pursued = (*state.pursued, *leads)
        self._chain = chain = self._composer.chain(self._genes, pursued)
        d1 = round(goal.distance(chain.cover, answered=chain.complete), 4)
        progressed = bool(chain.leads) or not (state.rounds or chain.complete)
        self.state = state.model_copy(
            update={
                "genes": tuple(gene.id for gene in self._genes),
                "pursued": pursued,
                "d1": (*state.d1, d1),
                "ended": None if progressed else "confident" if chain.complete and not chain.doubt else "stalled",
            }
        )
        known = {step.statement.source for step in before.steps}
        new = [source for source in dict.fromkeys(step.statement.source for step in chain.steps) if source not in known]
        self._context.note("round", number=self.state.rounds, queries=list(queries), reach=reach, d1=d1, added=len(new))
        return Round(self.state, new, d1, goal.missing(chain.cover), chain.leads, chain, self._composer)

    def _retrieve(self, query: str, limit: int, reach: float, earlier_gain: float) -> list[Hit]:
        """Twice as many are fetched as are kept, and earlier context has its say in which."""
        hits = self._context.but(settings={"reach": reach}).retrieve(query, 2 * limit)
        said = " ".join([self.state.earlier, *(step.statement.text for step in self._chain.steps)])
        earlier = terms_in(fold(said)) - terms_in(fold(query))
        if not (earlier and earlier_gain and len(hits) > limit):
            return list(hits[:limit])
        shared = {hit.gene.id: len(earlier & terms_in(fold(hit.gene.text))) / len(earlier) for hit in hits}
        return sorted(hits, key=lambda hit: -hit.score - earlier_gain * shared[hit.gene.id])[:limit]

    def _keep(self, genes: Sequence[Gene]) -> None:
        kept = {gene.id: gene for gene in [*self._stored([gene.id for gene in self._genes]), *genes]}
        cited = {step.statement.gene.id for step in self._chain.steps}
        for spare in [number for number in kept if number not in cited][: max(0, len(kept) - MOST_GENES)]:
            del kept[spare]
        self._genes = list(kept.values())

    def _stored(self, ids: Sequence[int]) -> list[Gene]:
        stored = self._context.assembly.knowledge.documents.genes(list(ids)) if ids else {}
        return [stored[number] for number in ids if number in stored]
