"""Splitting a request into the tasks that it sets the tools."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from brain.chat.desk import Desk
from brain.chat.feeding import with_value
from brain.learning.calls.functions import Parameter
from brain.learning.calls.mentions import Mention, Request
from brain.learning.calls.options import options_for
from brain.learning.calls.proposals import Proposal
from brain.learning.calls.wording import found_in, listed, word_set

MOST_CLAUSES = 8


@dataclass(frozen=True, eq=False)
class Task:
    """A part of the request, with the calls that could carry it out, best first."""

    clause: Request
    proposals: Sequence[Proposal]

    @property
    def best(self) -> Proposal:
        return self.proposals[0]


def plan(desk: Desk, request: Request) -> list[Task]:
    """One task, unless several clauses each ask for a call of their own."""
    clauses, tasks = list(clauses_of(request)), list[Task]()
    for clause in map(desk.read, clauses if 1 < len(clauses) <= MOST_CLAUSES else ()):
        if proposals := desk.fitting(clause, fed=bool(tasks)):
            again = bool(tasks) and proposals[0].function is tasks[-1].best.function
            if not (again and (proposals[0].missing or tasks[-1].best.missing)):  # else it only adds to that clause
                tasks.append(Task(clause, proposals))
    opens_well = bool(tasks) and not tasks[0].best.missing
    if opens_well and len(tasks) > 1:
        return tasks
    whole = desk.fitting(request, fed=bool(desk.earlier and found_in(request.text, "pointing")))
    if not whole and len(tasks) == 1 and not opens_well:  # one clause says what to do, and another has the values
        same = (one for one in desk.fitting(request, at_least=0) if one.function is tasks[0].best.function)
        whole = [replace(one, fit=tasks[0].best.fit) for one in same if not one.missing]
    if not whole or (opens_well and whole[0].function is not tasks[0].best.function):
        return tasks
    return [Task(request, whole), *(Task(request, [one]) for one in _repeats(request, whole[0]))]


def clauses_of(request: Request) -> Iterator[str]:
    """A clause starts with a verb, after a word such as "then"."""
    cuts, openers = [(0, 0)], word_set("clause_openers")
    for start, end, _ in listed("then").longest(request.question.tokens):
        after = [word for word in request.words if word.start >= end][:3]
        leading = next((word for word in after if word.kind != "empty" or word.text in openers), None)
        is_inside = any(one.start <= start < one.end for one in request.solid)
        if leading and leading.kind in ("asking", "verbs", "empty") and not is_inside:
            cuts.append((start, end))
    for (_, start), (end, _) in pairwise([*cuts, (len(request.text), 0)]):
        if text := request.text[start:end].strip(" ,，"):
            yield text


def _repeats(request: Request, proposal: Proposal) -> Iterator[Proposal]:
    """The same call for each further value of the same kind: the weather in Paris and in Rome."""
    if not any(word.text in word_set("and") for word in request.words):
        return
    used = list(proposal.filling.used.values())
    for parameter in proposal.function.parameters:
        if parameter.type != "string" or parameter.many or not (chosen := proposal.filling.used.get(parameter.name)):
            continue
        options = options_for(parameter, proposal.function, request)
        kin = {one.mention: one.value for one in options if one.mention and _are_kin(one.mention, chosen, parameter)}
        for other, value in kin.items():
            if not any(map(other.overlaps, used)) and _are_listed(request, chosen, other, list(kin)):
                used.append(other)
                yield with_value(proposal, parameter, value)


def _are_kin(one: Mention, other: Mention, parameter: Parameter) -> bool:
    return one.form == other.form and bool(one.kinds & other.kinds & {*parameter.kinds, "city", "path"})


def _are_listed(request: Request, one: Mention, other: Mention, kin: Sequence[Mention]) -> bool:
    between = request.words[slice(*request.place(min(one.end, other.end), max(one.start, other.start)))]
    joints = [word for word in between if not any(item.start <= word.start < item.end for item in kin)]
    is_joined = any(word.text in (",", *word_set("and")) for word in joints)
    return is_joined and all(word.kind in ("empty", "sign") for word in joints)
