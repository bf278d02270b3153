"""Filling what a step lacks from the results of the steps before it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache

from brain.chat.results import Item, Result, share_of, topic_of
from brain.language.lexicon import words
from brain.language.tokens import Phrases
from brain.learning.calls.functions import Parameter
from brain.learning.calls.literals import LITERALS
from brain.learning.calls.mentions import Request
from brain.learning.calls.proposals import Proposal
from brain.learning.calls.wording import found_in


def fed(proposal: Proposal, clause: Request, whole: Request, results: Sequence[Result]) -> list[Proposal]:
    """The calls that the clause may mean, given what came before. Several are all as good as each other."""
    proposals = [proposal]
    for parameter in proposal.function.parameters:
        if values := next(
            filter(None, (_values(parameter, proposal, clause, whole, one) for one in reversed(results))), None
        ):
            values = values if len(proposals) == 1 else values[:1]
            proposals = [with_value(one, parameter, value) for one in proposals for value in values]
            if _is_a_guess(proposal, parameter, values[0], clause):
                proposals = [replace(one, filling=replace(one.filling, chance=0.0)) for one in proposals]
    return proposals


def with_value(proposal: Proposal, parameter: Parameter, value: object) -> Proposal:
    return replace(
        proposal,
        filling=replace(proposal.filling, values={**proposal.filling.values, parameter.name: value}, chance=1.0),
    )


def by_likeness(items: Sequence[Item], request: Request) -> Iterator[tuple[float, Item]]:
    """Best first, and otherwise in the order given."""
    topic = [*topic_of(request), *(word.text for word in request.words if word.kind in ("light", "verbs"))]
    yield from sorted(((share_of(topic, item.around), item) for item in items), key=lambda pair: -pair[0])


def _is_a_guess(proposal: Proposal, parameter: Parameter, value: object, clause: Request) -> bool:
    """The only file in a folder need not be the one that the user wants changed."""
    is_picked = any(found_in(clause.text, key) for key in ("pointing", "each")) or share_of(
        topic_of(clause), str(value)
    )
    is_named = str(value).endswith(str(proposal.filling.values.get(parameter.name)))
    return bool(proposal.function.action) and "path" in parameter.kinds and not (is_picked or is_named)


def _values(parameter: Parameter, proposal: Proposal, clause: Request, whole: Request, result: Result) -> list[object]:
    given, mention = proposal.filling.values.get(parameter.name), proposal.filling.used.get(parameter.name)
    if result.failed or (given is None and not parameter.required):
        return []
    is_path = "path" in parameter.kinds
    if "text" in parameter.kinds and found_in(clause.text, "it") and not (mention and mention.form == "quoted"):
        return [result.text]
    items = result.values_for(parameter)
    if (
        is_path
        and isinstance(given, str)
        and LITERALS["path"].fullmatch(given)
        and given not in result.step.arguments.values()
    ):
        return [result.in_folder(given)] if any(item.value == given for item in items) else []
    # "The budget file" only describes a file, and "that order" an order.
    is_vague = parameter.kinds & {"path", "url", "email", "code"} and (
        is_path or (mention and mention.form in ("phrase", "rest", "name"))
    )
    if given is not None and not is_vague:
        return []
    if (places := _picks().meanings(clause.question.tokens)) and -len(items) <= places[0] < len(items):
        items = [items[places[0]]]
    for request in (clause, whole):
        if len(items) > 1:
            scored = list(by_likeness(items, request))
            items = [item for share, item in scored if share == scored[0][0]]
    return [result.in_folder(item.value) if is_path else item.value for item in items]


@cache
def _picks() -> Phrases[int]:
    return Phrases((phrase, place) for place, phrases in words("calls", "picks").items() for phrase in phrases)
