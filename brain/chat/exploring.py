"""Looking up a blocked question on our own initiative: with read-only tools only, and within a budget."""

from collections.abc import Iterator, Sequence

from brain.chat.desk import Desk, shown
from brain.chat.feeding import by_likeness
from brain.chat.history import made_at
from brain.chat.results import Result, share_of, topic_of
from brain.core.answer import Candidate
from brain.language.lexicon import words
from brain.learning.calls.actions import is_read_only
from brain.learning.calls.assignment import Filling
from brain.learning.calls.functions import Function, Parameter
from brain.learning.calls.mentions import Request
from brain.learning.calls.proposals import Proposal
from brain.learning.calls.wording import bag, content_of, found_in

# The promise of each kind of look-up, before it decays and before the tool's record is counted.
NAMED_ITEM, GENERAL_SEARCH, LISTING, ANY_ITEM, RELATED_SEARCH, KEYWORDS = 0.95, 0.85, 0.8, 0.7, 0.6, 0.85
ANSWERS = 0.6  # the share of a question's words that a passage needs in order to be given as its answer


def look_up(desk: Desk, request: Request) -> Candidate | None:
    settings, spent = desk.settings, desk.errand.explored
    within = spent < settings.explore_budget and len(desk.results) < settings.max_calls
    if not (within and desk.context.assembly.learning.may("exploring")):
        return None
    proposals = []
    for function in (one for one in desk.functions if is_read_only(one, settings.read_only)):
        for promise, values in _ideas(desk, request, function):
            promise *= settings.explore_decay**spent * desk.proposer.expected(function, request)
            proposals.append(Proposal(function, Filling(values, {}, 1.0), promise, "explore"))
    for one in sorted(proposals, key=lambda one: -one.fit):
        is_new = not desk.was_made(one) and not desk.is_falsified(one)
        if one.fit >= settings.min_fit and is_new and not one.function.fault(one.arguments):
            desk.context.note("exploring", tool=one.function.name, promise=round(one.fit, 3), spent=spent)
            return desk.call(one, request.text)
    return None


def found(desk: Desk, request: Request) -> Candidate | None:
    """The answer, if a result of this conversation holds it and has not expired."""
    topic, now = topic_of(request), request.question.now.timestamp()
    lasts = desk.context.config.learning.provisional_ttl
    fresh = [one for one in desk.earlier if now - (made_at(one.step.id) or now) < lasts]
    for result in reversed([*fresh, *desk.results] if topic else ()):
        if result.failed or result.is_blank or _is_a_listing(desk, result):
            continue
        passage, share = result.passage(topic)
        # The city of a weather report, or the name of a file, is said by the call and not again by the result.
        given = " ".join(
            str(value) for key, value in result.step.arguments.items() if key not in words("calls", "queries")
        )
        if (
            result in desk.results
            and len(result.text) <= 200
            and given
            and share_of(topic, f"{given} {result.text}") >= ANSWERS
        ):
            passage = result.text
        elif not share:
            continue
        whole = share_of(topic, f"{given} {passage}")
        if whole >= (ANSWERS if result in desk.results else 0.99):
            return desk.report(desk.say("found", tool=result.step.name, text=shown(passage)), [result], whole)
    return None


def wants_more(desk: Desk, request: Request, asked: Sequence[Result]) -> bool:
    """Whether a listing was all that was called, of a request that asks for something in the files."""
    lister = next((one for one in desk.functions if asked and one.name == asked[-1].step.name and _lists(one)), None)
    said = f"{lister.text} {asked[-1].step.arguments}" if lister else ""
    return (
        bool(lister)
        and any(not bag(said).holds(word) for word in topic_of(request))
        and not bag(request.folded).holds("list")
    )


def _ideas(desk: Desk, request: Request, function: Function) -> Iterator[tuple[float, dict[str, object]]]:
    required = [one for one in function.parameters if one.required] or function.parameters[:1]
    topic = topic_of(request)
    if len(required) > 1:
        return
    if _lists(function):
        folders = [request.text[one.start : one.end] for one in request.solid if "path" in one.kinds]
        if folders or bag(request.folded).holds("file") or bag(request.folded).holds("folder"):
            folder = next((one for one in folders if "." not in one.rpartition("/")[2][1:]), ".")
            yield LISTING, {one.name: folder for one in required if one.required or folder != "."}
    elif required and _is_a_query(required[0]):
        if topic and not _is_small_talk(request) and (promise := _scope(function, topic)):
            yield promise, {required[0].name: request.text}
            yield (
                promise * KEYWORDS,
                {
                    required[0].name: " ".join(
                        word.text for word in request.words if word.says_something or word.kind == "number"
                    )
                },
            )
    elif required and required[0].kinds & {"path", "url", "code", "title"}:
        for one in request.solid:
            if (
                one.kinds & required[0].kinds & {"path", "url"}
                and "." in (value := request.text[one.start : one.end]).rpartition("/")[2]
            ):
                yield NAMED_ITEM, {required[0].name: value}
        for result in (one for one in desk.results if not one.failed and one.step.name != function.name):
            for share, item in by_likeness(result.values_for(required[0]), request):
                value = result.in_folder(item.value) if "path" in required[0].kinds else item.value
                yield NAMED_ITEM if share else ANY_ITEM, {required[0].name: value}


def _lists(function: Function) -> bool:
    name = bag(function.label)
    return bool(name.holds("list") and (function.purpose.holds("file") or function.purpose.holds("directory")))


def _is_a_listing(desk: Desk, result: Result) -> bool:
    return any(one.name == result.step.name and _lists(one) for one in desk.functions)


def _is_a_query(parameter: Parameter) -> bool:
    return parameter.type == "string" and parameter.label.lower().rpartition(" ")[2] in words("calls", "queries")


def _scope(function: Function, topic: list[str]) -> float:
    """A search of the web or of documents may know anything. A search for recipes knows recipes."""
    general = bag(" ".join(words("calls", "general")))
    subject = [
        word
        for word in content_of(function.label)
        if not general.holds(word) and word.lower() not in words("calls", "looking")
    ]
    about = content_of(function.description.partition(". ")[0])
    if not subject and (len(about) < 2 or sum(map(general.holds, about)) >= 2):
        return GENERAL_SEARCH
    return RELATED_SEARCH if any(map(function.purpose.holds, topic)) else 0.0


def _is_small_talk(request: Request) -> bool:
    phrases = found_in(request.text, "small_talk")
    return all(
        any(one.start <= word.start < one.end for one in phrases) for word in request.words if word.kind == "content"
    )
