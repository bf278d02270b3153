"""Carrying out what the user asked of the tools, a call at a time.

Nothing is kept between messages: the request is planned again each time, and the history shows how far it has got.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from brain.chat.desk import Desk, shown, written
from brain.chat.feeding import fed, with_value
from brain.chat.history import EXPLORING
from brain.chat.results import Result, topic_of
from brain.core.answer import Candidate
from brain.language.lexicon import words
from brain.learning.calls.functions import Parameter
from brain.learning.calls.mentions import Request
from brain.learning.calls.options import options_for
from brain.learning.calls.proposals import Proposal
from brain.learning.calls.wording import found_in, listed

MOST_CLAUSES = 8
MOST_OPTIONS = 12


@dataclass(frozen=True)
class Task:
    """A part of the request, with the calls that could carry it out, best first."""

    clause: Request
    proposals: Sequence[Proposal]


def plan(desk: Desk, request: Request) -> list[Task]:
    """One task, unless several clauses each ask for a call of their own."""
    clauses = [desk.read(text) for text in _clauses(request)]
    tasks: list[Task] = []
    for clause in clauses if 1 < len(clauses) <= MOST_CLAUSES else ():
        proposals = desk.fitting(clause, fed=bool(tasks))
        same_again = tasks and proposals and proposals[0].function is tasks[-1].proposals[0].function
        if proposals and not (
            same_again and any(one.filling.missing(one.function) for one in (proposals[0], tasks[-1].proposals[0]))
        ):
            tasks.append(Task(clause, proposals))
    if len(tasks) > 1 and not tasks[0].proposals[0].filling.missing(tasks[0].proposals[0].function):
        return tasks
    if proposals := desk.fitting(request, fed=bool(desk.earlier and found_in(request.text, "pointing"))):
        if (
            not tasks
            or proposals[0].function is tasks[0].proposals[0].function
            or tasks[0].proposals[0].filling.missing(tasks[0].proposals[0].function)
        ):
            return [Task(request, proposals), *(Task(request, [one]) for one in _others(request, proposals[0]))]
    return tasks


def advance(desk: Desk, request: Request, tasks: Sequence[Task]) -> Candidate:
    """The next call, a question back, or the close."""
    done: list[Result] = []
    for task in tasks:
        mine = [
            one for one in desk.results if one not in done and not one.failed and not one.step.id.startswith(EXPLORING)
        ]
        looked_up = [one for one in desk.results if one.step.id.startswith(EXPLORING)]
        sources = [*(desk.earlier if found_in(task.clause.text, "pointing") else ()), *looked_up, *done]
        calls = fed(task.proposals[0], task.clause, request, sources)
        names = {one.function.name for one in task.proposals}
        own = [one for one in mine if one.step.name in names]
        if len(calls) > 1 and (found_in(task.clause.text, "each") or own):
            if found_in(task.clause.text, "each") and (left := [one for one in calls if not desk.was_made(one)]):
                return _call(desk, request, task, left[0], tasks[len(done) :])
        elif not own:
            return _attempt(desk, request, task, sources, tasks[tasks.index(task) + 1 :])
        done += own[: len(calls)]
    return closing(desk, request, done or desk.results, tasks)


def closing(desk: Desk, request: Request, done: Sequence[Result], tasks: Sequence[Task] = ()) -> Candidate:
    """The results themselves, but for those that only served to find the next step's arguments."""
    if done[-1].failed:
        return _failure(desk, done[-1], ())
    ends = [one for at, one in enumerate(done) if not any(_feeds(one, later) for later in done[at + 1 :])]
    texts = []
    for result in ends:
        passage, share = result.passage(topic_of(request)) if shown(result.text) != result.text else ("", 0.0)
        text = shown(passage if share >= 0.5 else result.readable) or desk.say("done")
        texts.append(f"{written(result.step.name, result.step.arguments)}\n{text}" if len(ends) > 1 else text)
    covered = " ".join(task.clause.text for task in tasks) if request is desk.request else request.text
    undone = [
        text for text in _clauses(request) if tasks and text not in covered and desk.read(text).words[0].kind == "verbs"
    ]
    return desk.report("\n\n".join(texts), ends, warnings=[desk.say("not_done", clause=text) for text in undone])


def asking(
    desk: Desk, request: Request, proposal: Proposal, wanted: Sequence[Parameter], options: Sequence[str] = ()
) -> Candidate:
    """Ask for these values, or if there are none, whether the call is right. The memo lets the reply complete it."""
    name = proposal.function.name
    options = options or [str(choice) for one in wanted[:1] for choice in one.choices]
    about = [
        (one.name, ", ".join(options[:MOST_OPTIONS]) if options and not at else one.gist.strip(" .,(;:"))
        for at, one in enumerate(wanted)
    ]
    if wanted:
        text = desk.say(
            "missing",
            tool=name,
            wanted=[desk.say("wanted", name=key, about=what) if what else key for key, what in about],
        )
    else:
        text = desk.say("unsure", tool=name, arguments=written(name, proposal.arguments))
    missing = [one.name for one in wanted]
    values = {key: value for key, value in proposal.filling.values.items() if key not in missing}
    memo = {"tool": name, "values": values, "missing": missing, "request": request.text, "options": list(options)}
    return Candidate(text, proposal.fit, status="clarify", missing=missing, options=options[:MOST_OPTIONS], memo=memo)


def _attempt(desk: Desk, request: Request, task: Task, sources: Sequence[Result], later: Sequence[Task]) -> Candidate:
    """The best call that has not been falsified. Once one has failed, only one that does no harm may stand in for it."""
    best, refused = task.proposals[0], list[Proposal]()
    for proposal in task.proposals:
        first, *others = fed(proposal, task.clause, request, sources)
        is_rival = proposal is not best and (
            first.filling.missing(first.function) or others or first.function.action != best.function.action
        )
        if is_rival and refused:
            continue
        if others:
            wanted = [
                one
                for one in first.function.parameters
                if first.filling.values.get(one.name) != others[0].filling.values.get(one.name)
            ]
            return asking(
                desk,
                request,
                first,
                wanted,
                [str(one.filling.values[wanted[0].name]) for one in (first, *others)] if wanted else (),
            )
        if not desk.is_falsified(first):
            return _call(desk, request, task, first, later)
        refused.append(first)
    if failures := [one for one in desk.results if one.failed]:
        return _failure(desk, failures[-1], later)
    call = written(refused[0].function.name, refused[0].arguments)
    return Candidate(desk.say("failed_before", call=call), 1.0, status="unknown", memo={"request": request.text})


def _call(desk: Desk, request: Request, task: Task, proposal: Proposal, later: Sequence[Task]) -> Candidate:
    function, filling = proposal.function, proposal.filling
    if len(desk.results) >= desk.settings.max_calls:
        stopped = [
            desk.say("too_many", count=len(desk.results)),
            *(desk.say("not_done", clause=one.clause.text) for one in later),
        ]
        return replace(closing(desk, request, desk.results), warnings=stopped)
    if missing := filling.missing(function):
        return asking(desk, request, proposal, missing)
    if fault := function.fault(proposal.arguments):
        wrong = [one for one in function.parameters if fault.startswith(f"{one.path[0]}:")]
        candidate = asking(desk, request, proposal, wrong)
        return replace(
            candidate,
            text=desk.say("invalid", tool=function.name, cause=fault),
            status="clarify" if wrong else "unknown",
        )
    if filling.chance < desk.settings.min_arguments and not desk.errand.must_call:
        return asking(desk, request, proposal, ())
    return desk.call(proposal, task.clause.text, stands_alone=proposal in task.proposals and bool(proposal.rank))


def _failure(desk: Desk, result: Result, later: Sequence[Task]) -> Candidate:
    text = desk.say("failed", call=written(result.step.name, result.step.arguments), result=shown(result.text))
    warnings = [desk.say("not_done", clause=task.clause.text) for task in later]
    return desk.report(text, [result], status="unknown", warnings=warnings, memo={"request": result.step.request})


def _feeds(result: Result, later: Result) -> bool:
    ends = (str(value).replace("\\", "/").rpartition("/")[2] for value in later.step.arguments.values())
    return result.step.name != later.step.name and any(len(end) > 2 and end in result.text for end in ends)


def _others(request: Request, proposal: Proposal) -> Iterator[Proposal]:
    """The same call for each further value of the same kind: the weather in Paris and in Rome."""
    used, joints = proposal.filling.used, {",", *words("calls", "and")}
    for parameter in (
        one for one in proposal.function.parameters if one.name in used and one.type == "string" and not one.many
    ):
        chosen = used[parameter.name]
        kin = [
            one
            for one in options_for(parameter, proposal.function, request)
            if one.mention
            and one.mention.kinds & chosen.kinds & parameter.kinds
            | (one.mention.kinds & chosen.kinds & {"city", "path"})
        ]
        for option in kin:
            if (other := option.mention) and other.form == chosen.form and not any(map(other.overlaps, used.values())):
                between = [
                    word
                    for word in request.words
                    if min(other.end, chosen.end) <= word.start < max(other.start, chosen.start)
                ]
                is_listed = all(
                    word.kind in ("empty", "sign")
                    or any(one.mention and one.mention.start <= word.start < one.mention.end for one in kin)
                    for word in between
                )
                if (
                    is_listed
                    and any(word.text in joints for word in between)
                    and any(word.text in words("calls", "and") for word in request.words)
                ):
                    used = {**used, str(other.start): other}
                    yield with_value(proposal, parameter, option.value)


def _clauses(request: Request) -> Iterator[str]:
    """A clause starts with a verb, after a word such as "then"."""
    cuts = [(0, 0)]
    for start, end, _ in listed("then").longest(request.question.tokens):
        if any(one.start <= start < one.end for one in request.solid):
            continue
        after = [word for word in request.words if word.start >= end][:3]
        leading = next(
            (word for word in after if word.kind != "empty" or word.text in ("tell", "what", "把", "将", "给")), None
        )
        if leading and (leading.kind in ("asking", "verbs") or leading.kind == "empty") and not leading.capital:
            joined = not request.folded[cuts[-1][1] : start].strip() and len(cuts) > 1
            cuts[-1:] = [(cuts[-1][0], end)] if joined else [cuts[-1], (start, end)]
    for (_, start), (end, _) in pairwise([*cuts, (len(request.text), 0)]):
        if text := request.text[start:end].strip(" ,，"):
            yield text
