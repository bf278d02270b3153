"""What a tool does to the world, going by its name."""

from collections.abc import Sequence

from brain.language.lexicon import words
from brain.learning.calls.examples import Example
from brain.learning.calls.functions import Function
from brain.learning.calls.mentions import Request
from brain.learning.calls.wording import bag, found_in


def is_read_only(function: Function, allowed: Sequence[str]) -> bool:
    """get_order is, but add_to_list, get_or_create and search_replace are not."""
    parts, verbs = function.label.lower().split(), {verb.lower() for verb in allowed}
    if function.name.lower() in verbs:
        return True
    return (
        function.action in (None, *verbs)
        and not verbs.isdisjoint(parts)
        and set(parts).isdisjoint(words("calls", "destroying"))
    )


def is_forbidden(request: Request, function: Function, taught: Sequence[Example]) -> bool:
    """An action that the user says not to take or only asks about, or harm that is not asked for."""
    if not function.action:
        return False
    action = bag(function.action)
    said = [at for at, word in enumerate(request.words) if word.kind != "empty" and action.holds(word.text)]
    if not said:
        usual = (
            word for one in taught for word in one.request.words[:2] if word.says_something and word.text in one.carrier
        )
        is_taught = any(bag(request.folded).holds(word.text) for word in usual)
        return function.action in words("calls", "destroying") and not is_taught
    lead = request.folded[: request.words[said[0]].start]
    return any(len(lead) - match.end <= len(" ever ") for match in found_in(lead, "forbidding")) or bool(
        found_in(lead, "wondering")
    )
