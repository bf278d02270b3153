"""Carrying out what the user asked of the tools, a call at a time.

Nothing is kept between messages: the request is planned again each time, and the history shows how far it has got.
"""

from collections.abc import Sequence

from brain.chat.desk import Desk, written
from brain.chat.feeding import fed
from brain.chat.plans import Task, clauses_of
from brain.chat.replies import asking, closing
from brain.chat.results import Result
from brain.core.answer import Candidate
from brain.learning.calls.mentions import Request
from brain.learning.calls.proposals import Proposal
from brain.learning.calls.wording import found_in


def advance(desk: Desk, request: Request, tasks: Sequence[Task]) -> Candidate:
    """The next call, a question back, or the close."""
    looked_up, done = [one for one in desk.results if one not in desk.asked_for], list[Result]()
    for at, task in enumerate(tasks):
        sources = [*(desk.earlier if found_in(task.clause.text, "pointing") else ()), *looked_up, *done]
        names = {one.function.name for one in task.proposals}
        own = [one for one in desk.asked_for if one.step.name in names and one not in done and not one.failed]
        calls = fed(task.best, task.clause, request, sources)
        if len(calls) > 1 and found_in(task.clause.text, "each"):
            if left := [one for one in calls if not desk.was_made(one) and not desk.is_falsified(one)]:
                return _call(desk, request, tasks[at:], left[0])
            done += own
        elif own:
            done.append(own[0])
        else:
            return _attempt(desk, request, tasks[at:], sources)
    covered = " ".join(task.clause.text for task in tasks) if request is desk.request else request.text
    undone = [text for text in clauses_of(request) if text not in covered and desk.read(text).words[0].kind == "verbs"]
    return closing(desk, request, done or desk.results, undone)


def _attempt(desk: Desk, request: Request, left: Sequence[Task], sources: Sequence[Result]) -> Candidate:
    """The best call for the first task that has not been falsified. Only a tool that does the same may stand in."""
    task, refused = left[0], list[Proposal]()
    for proposal in task.proposals:
        first, *others = fed(proposal, task.clause, request, sources)
        if refused and (first.missing or others or first.function.action != task.best.function.action):
            continue
        values = [one.filling.values for one in (first, *others)]
        if varying := [one for one in first.function.parameters if values[0].get(one.name) != values[-1].get(one.name)]:
            return asking(desk, request, first, varying, [str(one[varying[0].name]) for one in values])
        if not desk.is_falsified(first):
            return _call(desk, request, left, first)
        refused.append(first)
    if failures := [one for one in desk.results if one.failed]:
        return closing(desk, request, failures, [one.clause.text for one in left[1:]])
    call = written(refused[0].function.name, refused[0].arguments)
    return Candidate(desk.say("failed_before", call=call), 1.0, status="unknown", memo={"request": request.text})


def _call(desk: Desk, request: Request, left: Sequence[Task], proposal: Proposal) -> Candidate:
    function, task = proposal.function, left[0]
    if len(desk.results) >= desk.settings.max_calls:
        stopped = closing(desk, request, desk.results, [one.clause.text for one in left[1:]])
        return stopped.but(warnings=[desk.say("too_many", count=len(desk.results)), *stopped.warnings])
    if proposal.missing:
        return asking(desk, request, proposal, proposal.missing)
    if fault := function.fault(proposal.arguments):
        text = desk.say("invalid", tool=function.name, cause=fault)
        wrong = [one for one in function.parameters if fault.startswith(f"{one.path[0]}:")]
        return asking(desk, request, proposal, wrong).but(text=text) if wrong else Candidate(text, 1, status="unknown")
    if proposal.filling.chance < desk.settings.min_arguments and not desk.errand.must_call:
        return asking(desk, request, proposal, ())
    return desk.call(proposal, task.clause.text, stands_alone=proposal in task.proposals and bool(proposal.rank))
