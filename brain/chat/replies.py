"""What is said about a task in place of a call: a question back, a failure, or the results."""

from collections.abc import Sequence

from brain.chat.desk import Desk, shown, written
from brain.chat.results import Result, topic_of
from brain.core.answer import Candidate
from brain.learning.calls.functions import Parameter
from brain.learning.calls.mentions import Request
from brain.learning.calls.proposals import Proposal

MOST_OPTIONS = 12


def asking(
    desk: Desk, request: Request, proposal: Proposal, wanted: Sequence[Parameter], options: Sequence[str] = ()
) -> Candidate:
    """Ask for these values, or if there are none, whether the call is right. The memo lets the reply complete it."""
    name, missing = proposal.function.name, [one.name for one in wanted]
    options = options or [str(choice) for one in wanted[:1] for choice in one.choices]
    hints = {one.name: one.gist.strip(" .,(;:") for one in wanted}
    hints |= {missing[0]: ", ".join(options[:MOST_OPTIONS])} if options else {}
    if named := [desk.say("wanted", name=key, about=hint) if hint else key for key, hint in hints.items()]:
        text = desk.say("missing", tool=name, wanted=named)
    else:
        text = desk.say("unsure", tool=name, arguments=written(name, proposal.arguments))
    values = {key: value for key, value in proposal.filling.values.items() if key not in missing}
    memo = {"tool": name, "values": values, "missing": missing, "request": request.text, "options": list(options)}
    return Candidate(text, proposal.fit, status="clarify", missing=missing, options=options[:MOST_OPTIONS], memo=memo)


def closing(desk: Desk, request: Request, done: Sequence[Result], undone: Sequence[str] = ()) -> Candidate:
    """The results themselves, but for those that only served to find the next step's arguments."""
    warnings = [desk.say("not_done", clause=clause) for clause in undone]
    if (last := done[-1]).failed:
        text = desk.say("failed", call=written(last.step.name, last.step.arguments), result=shown(last.text))
        return desk.report(text, [last], status="unknown", warnings=warnings, memo={"request": request.text})
    ends = [one for at, one in enumerate(done) if not any(_feeds(one, later) for later in done[at + 1 :])]
    texts = [_gist(result, request) or desk.say("done") for result in ends]
    if len(ends) > 1:
        texts = [f"{written(one.step.name, one.step.arguments)}\n{text}" for one, text in zip(ends, texts, strict=True)]
    return desk.report("\n\n".join(texts), ends, warnings=warnings)


def _gist(result: Result, request: Request) -> str:
    """All of it, unless it is too long to show and one passage bears on the request."""
    passage, share = result.passage(topic_of(request)) if shown(result.text) != result.text else ("", 0.0)
    return shown(passage if share >= 0.5 else result.readable)


def _feeds(result: Result, later: Result) -> bool:
    ends = (str(value).replace("\\", "/").rpartition("/")[2] for value in later.step.arguments.values())
    return result.step.name != later.step.name and any(len(end) > 2 and end in result.readable for end in ends)
