"""What every part of the work on one chat message has to hand: the tools, the calls so far, and the rules on them."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from typing import Any

from brain.chat.errand import Errand
from brain.chat.history import EXPLORING
from brain.chat.results import Result
from brain.core.answer import Candidate, Source
from brain.core.context import Context
from brain.core.errors import StoreError
from brain.core.question import Question
from brain.language.lexicon import say
from brain.language.reading import read
from brain.learning.calls.book import canonical
from brain.learning.calls.functions import function
from brain.learning.calls.mentions import Request
from brain.learning.calls.proposals import Proposal, Proposer
from brain.learning.calls.wording import found_in

MOST_VALUES = 150  # numbers, quotations and the like; a request with more is data, and would take seconds to share out
LONGEST_SHOWN = 2000  # characters of a result


class Desk:
    def __init__(self, errand: Errand, context: Context) -> None:
        self.errand = errand
        self.context = context
        self.settings = context.config.chat
        self.request = Request(read(context.question))
        self.functions = [function(declared) for declared in errand.tools]
        self.results = [Result(step) for step in errand.steps]
        self.asked_for = [one for one in self.results if not one.step.id.startswith(f"{EXPLORING}_")]
        self.earlier = [Result(step) for step in errand.earlier]

    @cached_property
    def proposer(self) -> Proposer:
        learning, names = self.context.assembly.learning, [one.name for one in self.functions]
        calls = {}
        with suppress(StoreError):  # the tools' own descriptions go a long way
            calls = learning.calls.of(names) if learning.settings.tools else {}
        return Proposer(self.functions, calls, self.context.assembly.knowledge.indexes.dense)

    def read(self, text: str) -> Request:
        return self.request if text == self.request.text else Request(read(Question(text, self.request.question.now)))

    def say(self, message: str, /, **values: Any) -> str:
        return say(self.request.question.language, f"chat.{message}", **values)

    def fitting(self, request: Request, *, fed: bool = False, at_least: float | None = None) -> list[Proposal]:
        """The proposals that are likely enough, best first."""
        if not request.words or len(request.numbers) + len(request.solid) > MOST_VALUES:
            return []
        proposals = self.proposer.propose(request, fed=fed)
        shown = [
            {"tool": one.function.name, "by": one.why, "fit": round(one.fit, 3), "arguments": one.arguments}
            for one in proposals
        ]
        self.context.note("tools_ranked", request=request.text, proposals=shown[:4])
        return [one for one in proposals if one.fit >= (self.settings.min_fit if at_least is None else at_least)]

    def was_made(self, proposal: Proposal) -> bool:
        return any(_same(result, proposal) for result in self.results)

    def is_falsified(self, proposal: Proposal) -> bool:
        """Whether this very call has failed, here or of late, or was judged wrong for this request."""
        if any(_same(result, proposal) and result.failed for result in self.results):
            return True
        if found_in(self.request.text, "again"):
            return False
        arguments, now = canonical(proposal.arguments), self.request.question.now.timestamp()
        same = [call for call in self.proposer.calls.get(proposal.function.name, ()) if call.arguments == arguments]
        judged = [call for call in same if call.source in ("judged", "taught") and call.question == self.request.text]
        tried = [call for call in same if call.source != "judged" and now - call.at < self.settings.retry_after]
        here = [not result.failed for result in self.earlier if _same(result, proposal)]
        return not all([*(call.worked for call in [*judged[-1:], *tried[-1:]]), *here[-1:]])

    def call(self, proposal: Proposal, clause: str, *, stands_alone: bool = False) -> Candidate:
        """If it `stands_alone`, the clause has all that the call needs, and so can be remembered as an example."""
        name, arguments = proposal.function.name, proposal.arguments
        return Candidate(
            written(name, arguments),
            proposal.fit * proposal.filling.chance,
            value={
                "kind": "call",
                "name": name,
                "arguments": arguments,
                "why": proposal.why,
                "for": clause,
                "stands_alone": stands_alone,
            },
            assumptions=proposal.assumptions,
        )

    def report(self, text: str, quoted: Sequence[Result], confidence: float = 1.0, **rest: Any) -> Candidate:
        """A closing reply, with the calls that led to it and the results that it quotes."""
        steps = [self.say("called", call=written(one.step.name, one.step.arguments)) for one in self.results]
        sources = [
            Source(f"tool:{one.step.name}", written(one.step.name, one.step.arguments), shown(one.text))
            for one in quoted
        ]
        return Candidate(text, confidence, steps=steps, sources=sources, **rest)


def written(name: str, arguments: Mapping[str, Any]) -> str:
    listed = (f"{key}={json.dumps(value, ensure_ascii=False):.200}" for key, value in arguments.items())
    return f"{name}({', '.join(listed)})"


def shown(text: str) -> str:
    return text if len(text) <= LONGEST_SHOWN else f"{text[:LONGEST_SHOWN]}…"


def _same(result: Result, proposal: Proposal) -> bool:
    return (result.step.name, result.step.arguments) == (proposal.function.name, proposal.arguments)
