"""What to do with a message that comes with tools."""

from collections.abc import Callable

from brain.chat import exploring
from brain.chat.desk import Desk
from brain.chat.plans import Task, plan
from brain.chat.replies import closing
from brain.chat.resuming import is_cancelled, resumed
from brain.chat.tasks import advance
from brain.core.answer import Answer, Candidate
from brain.language.lexicon import words
from brain.learning.calls.literals import LITERALS
from brain.learning.calls.mentions import Request


def act(desk: Desk, own_answer: Callable[[], Answer]) -> Candidate | Answer:
    """In order: a call that the request asks for, remembered or described; our own answer; a look-up; a close."""
    if is_cancelled(desk):
        return Candidate(desk.say("cancelled"), 1.0)
    request, tasks = _tasks(desk)
    asked = desk.asked_for
    if tasks:
        step = advance(desk, request, tasks)
        if _needs_a_listing(step, tasks) and not desk.results and (look := exploring.look_up(desk, request)):
            return look
        if step.sources and step.status == "answered" and exploring.wants_more(desk, request, asked):
            return exploring.found(desk, request) or exploring.look_up(desk, request) or step
        if step.status != "clarify" or desk.results or desk.errand.must_call:
            return step
        # The tool lacks a value. That is no reason to ask for it if we can work the answer out.
        answer = own_answer()
        return answer if answer.status == "answered" and answer.value else step
    if asked:  # another model made the calls
        return exploring.found(desk, request) or closing(desk, request, asked)
    if not desk.results and (answer := own_answer()).status != "unknown":
        return answer
    if not _is_a_command(request) and (look := exploring.found(desk, request) or exploring.look_up(desk, request)):
        return look
    answer = own_answer()
    if not desk.results:
        return answer.but(answer=answer.answer + desk.say("no_tool")) if desk.functions else answer
    tools = list(dict.fromkeys(one.step.name for one in desk.results))
    nearest = [one for one in desk.results if not one.is_blank][-1:]
    return desk.report(answer.answer + desk.say("nothing_found", tools=tools), nearest, 0.0, status="unknown")


def _tasks(desk: Desk) -> tuple[Request, list[Task]]:
    request = desk.request
    if not desk.functions:
        return request, []
    tasks = plan(desk, request)
    has_a_verb = any(word.kind in ("asking", "verbs") for word in request.words)
    if not (tasks and not tasks[0].best.missing and has_a_verb) and (again := resumed(desk)):
        return again
    if not tasks and desk.errand.must_call:
        proposals = sorted(desk.fitting(request, at_least=0), key=lambda one: bool(one.missing))
        tasks = [Task(request, proposals)] if proposals else []
    return request, tasks


def _is_a_command(request: Request) -> bool:
    """Nothing that is looked up can delete a file or book a table."""
    verb = next((word.text.lower() for word in request.words if word.kind != "empty"), "")
    return verb in (*words("calls", "changing"), *words("calls", "destroying"))


def _needs_a_listing(step: Candidate, tasks: list[Task]) -> bool:
    """Whether the first call wants a file that the request only describes, as in "the budget file in docs/"."""
    proposal = tasks[0].best
    function, values = proposal.function, proposal.filling.values
    files = [one for one in function.parameters if "path" in one.kinds and one.required]
    if (
        step.status == "unknown"
        or function.action
        or function.purpose.holds("directory")
        or not function.purpose.holds("file")
    ):
        return False
    named = (str(values.get(one.name, "")) for one in files)
    return any(
        not LITERALS["path"].fullmatch(name) or "." not in name.rpartition("/")[2] for name in named
    ) and not function.purpose.holds("list")
