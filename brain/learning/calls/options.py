"""What each stretch of a request would be as the value of one parameter."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import Any

from brain.language.folding import fold, is_han
from brain.language.lexicon import words
from brain.language.terms import stem
from brain.language.tokens import tokenize
from brain.language.units import read_unit
from brain.learning.calls.clocks import layout_of, written
from brain.learning.calls.functions import Function, Parameter
from brain.learning.calls.kinds import converted, known_as
from brain.learning.calls.mentions import Mention, Request
from brain.learning.calls.wording import bag, content_of, found_in, listed, spaced

_WITH_STATE = re.compile(r"[a-z], [A-Z]{2}\b(?<!UK)(?<!US)")
NEGATION_REACH = 4  # words
LONGEST_SYMBOL = 2  # a choice this short, such as C or "in", must be written as it is listed


@dataclass(frozen=True)
class Option:
    """`how` says how the value was come by, if it is not simply the words of the mention."""

    value: Any
    mention: Mention | None
    how: str = ""


def options_for(parameter: Parameter, function: Function, request: Request) -> list[Option]:
    if parameter.choices:
        found = list(_listed(parameter.choices, "choice", request))
    elif parameter.type == "boolean":
        found = list(_flags(parameter, function, request))
    elif parameter.is_numeric:
        found = [option for number in request.numbers for option in _number(number, parameter, function)]
    elif parameter.type == "string":
        found = [option for mention in request.mentions for option in _text(mention, parameter, request)]
        found += _listed(parameter.examples, "example", request)
        found += _sums(request) if "expression" in parameter.kinds else ()
    else:
        found = []
    if parameter.many:
        found = list(_lists(found, parameter, request))
    if parameter.required and parameter.default is not None:
        found.append(Option(parameter.default, None, "default"))
    elif parameter.required and parameter.type == "string" and _explains_the_call(parameter, function):
        found = [one for one in found if one.mention and one.mention.form == "quoted"] if len(request.solid) > 1 else []
        found.append(Option(request.text, None, "default"))
    return found


def _explains_the_call(parameter: Parameter, function: Function) -> bool:
    """Such as the `description` beside a shell tool's `command`."""
    has_text = any(one.required and "text" in one.kinds for one in function.parameters if one is not parameter)
    return has_text and parameter.name in words("calls", "about_the_call")


def _number(mention: Mention, parameter: Parameter, function: Function) -> Iterator[Option]:
    exact, unit = mention.readings[0]
    number, how = float(exact), ""
    if unit == "percent":
        number = number if _wants_percent(parameter) else float(exact / 100)
    elif unit and parameter.units and not any(reading.unit in parameter.units for reading in mention.readings):
        has_a_unit_parameter = any("unit" in other.kinds for other in function.parameters)
        changed = (
            converted(number, reading.unit, wanted) for reading in mention.readings for wanted in parameter.units
        )
        if (same := next((one for one in changed if one is not None), None)) is not None and not has_a_unit_parameter:
            number, how = same, "converted"
    if abs(number) < 1e15 and number == int(number):
        yield Option(int(number), mention, how)
    elif parameter.type == "number":
        yield Option(number, mention, how)


def _wants_percent(parameter: Parameter) -> bool:
    """Whether 5% is 5 rather than 0.05."""
    said, highest = f"{parameter.label} {parameter.description}", parameter.schema.get("maximum")
    if parameter.type == "integer" or highest == 100:
        return True
    if found_in(said, "as_fraction") or "0.0" in said or highest == 1:
        return False
    return bool(found_in(said, "as_percent")) or (isinstance(parameter.default, int | float) and parameter.default > 1)


def _text(mention: Mention, parameter: Parameter, request: Request) -> Iterator[Option]:
    said = request.text[mention.start : mention.end].strip()
    if mention.form == "spelled" or not said:
        return
    if mention.period or mention.clock:
        value = _moment(mention, parameter, said)
        if mention.form != "moment" or len(value) > len("yyyy-mm-dd") or value == said:  # else a part of it will do
            yield Option(value, mention)
    elif code := _code(mention, parameter):
        yield Option(code, mention)
    elif (state := _state(said, parameter)) and "city" in mention.kinds:
        yield Option(f"{said}, {state}", mention)
    elif "expression" in mention.kinds and "**" in parameter.description:
        yield Option(said.replace("^", "**"), mention)
    else:
        yield Option(said, mention)


def _moment(mention: Mention, parameter: Parameter, said: str) -> str:
    """As the parameter wants it. If it does not say, one that is called a date gets ISO 8601, and others the words."""
    day, hours = layout_of(parameter.description, parameter.schema.get("format"))
    clock = mention.clock and mention.clock + (":00" if hours == "hh:mm:ss" else "")
    if not (period := mention.period):
        return clock if clock and hours else said
    one_day, layout = (
        period.first == period.last,
        day or ("yyyy-mm-dd" if bag(parameter.label).holds("date") == 1 else ""),
    )
    if not layout or ("dd" in layout and not one_day) or (not day and not any(map(str.isdigit, said))):
        return clock if clock and hours and not day else said
    if not (hours or (clock and "clock" in parameter.kinds)):
        return written(period.first, layout)
    joint = " " if "dd hh" in parameter.description.lower() else "T"
    return written(period.first, layout) + joint + (clock or ("00:00:00" if hours == "hh:mm:ss" else "00:00"))


def _code(mention: Mention, parameter: Parameter) -> str | None:
    """USD for "dollars", always; FR for France only if the parameter asks for a code, or shows one."""
    for known in mention.known:
        if known.code and known.kind in {*parameter.kinds, *parameter.described_kinds}:
            shows_one = any(
                len(example) <= 5 and (example.isupper() or len(example) == 2) for example in parameter.examples
            )
            names = any(known_as(example) and len(example) > 3 for example in parameter.examples)
            asks = any(bag(f"{parameter.label} {parameter.gist}").holds(word) == 1 for word in words("kinds", "coded"))
            if asks or (not names and (shows_one or known.kind == "currency")):
                return known.code
    return None


def _state(city: str, parameter: Parameter) -> str | None:
    """For a parameter that asks for a city with its state, or shows one: Austin, TX."""
    states = words("kinds", "states")
    wanted = "city and state" in parameter.description.lower() or _WITH_STATE.search(parameter.description)
    return next((code for code, cities in states.items() if city in cities), None) if wanted else None


def _listed(choices: Sequence[Any], how: str, request: Request) -> Iterator[Option]:
    """The places at which the request says one of a parameter's own values, in any form or language."""
    everyones = [set(content_of(spaced(str(choice)))) for choice in choices]
    for choice, own in zip(choices, everyones, strict=True):
        if not isinstance(choice, str):
            yield from (Option(choice, one, how) for one in request.numbers if one.readings[0].number == choice)
            continue
        spans = list(_spelled_out(choice, request))
        yield from (Option(choice, Mention("known", *span), how) for span in spans)
        if spans:
            continue
        codes = {choice.lower(), *(known.code.lower() for known in known_as(choice) if known.code)}
        units = found.names if choice and (found := read_unit(fold(choice), 0)) and found.end == len(choice) else ()
        for one in request.mentions:
            same_unit = one.form == "unit" and any(reading.unit in units for reading in one.readings)
            if same_unit or any(known.code and known.code.lower() in codes for known in one.known):
                yield Option(choice, one, how)
        telling = bag(" ".join(own.difference(*(other for other in everyones if other is not own))) or choice)
        for word in request.words if how == "choice" or len(own) == 1 else ():
            if word.kind not in ("sign", "empty", "number") and telling.holds(word.text):
                yield Option(choice, Mention("known", word.start, word.end), f"akin {how}")


def _spelled_out(choice: str, request: Request) -> Iterator[tuple[int, int]]:
    wanted, tokens = _stems(choice), [token for token in request.question.tokens if token.text not in "-_"]
    for at in range(len(tokens) - len(wanted) + 1) if wanted else ():
        if all(stem(token.text) == key for token, key in zip(tokens[at:], wanted, strict=False)):
            start, end = tokens[at].start, tokens[at + len(wanted) - 1].end
            is_a_symbol = len(choice) <= LONGEST_SYMBOL and not is_han(choice)
            whole = any((word.start, word.end) == (start, end) for word in request.words)
            if not is_a_symbol or (whole and request.folded[start:end] in (choice, choice.upper())):
                yield start, end


@lru_cache(maxsize=4096)
def _stems(choice: str) -> tuple[str, ...]:
    return tuple(stem(token.text) for token in tokenize(fold(choice)) if token.text not in "-_")


def _sums(request: Request) -> Iterator[Option]:
    """Arithmetic in words, as an expression: 23 times 47."""
    numbers, text = [one for one in request.numbers if one.form == "number"], ""
    for one, following in pairwise(numbers):
        between = request.folded[one.end : following.start].strip().lower()
        if not (sign := words("calls", "operators").get(between)):
            return
        text += f"{_plain(one)} {sign} "
    if text and any(map(str.isalpha, request.folded[numbers[0].start : numbers[-1].end])):
        whole = Mention("literal", numbers[0].start, numbers[-1].end, frozenset(["expression"]))
        yield Option(text + _plain(numbers[-1]), whole)


def _plain(mention: Mention) -> str:
    number, unit = mention.readings[0]
    return f"{float(number / 100 if unit == 'percent' else number):.15g}"


def _flags(parameter: Parameter, function: Function, request: Request) -> Iterator[Option]:
    """A flag is set by a word of its own, and cleared if a negation stands shortly before that."""
    plain = {stem(word) for word in words("calls", "flag_words")}
    name, about = (
        bag(" ".join(word for word in spaced(text).split() if stem(word) not in plain))
        for text in (parameter.label, parameter.gist)
    )
    negations = listed("negations").longest(request.question.tokens)
    for at, word in enumerate(request.words):
        by_name = word.kind not in ("sign", "empty") and name.holds(word.text)
        if by_name or (word.says_something and about.holds(word.text) and not function.purpose.holds(word.text)):
            reach = request.words[max(0, at - NEGATION_REACH) : at + 1]
            start = max((one.end for one in reach if one.text in ",.;。"), default=reach[0].start)
            after = request.words[min(at + 1, len(request.words) - 1)]
            denied = any(start <= one.start <= word.start for one in negations) or after.text.lower() in (
                "off",
                "false",
            )
            yield Option(not denied, Mention("known", word.start, word.end, claims=word.start), "flag")


def _lists(items: Sequence[Option], parameter: Parameter, request: Request) -> Iterator[Option]:
    """Each run of items with only commas and "and" between them."""
    joints = {",", "'", '"', *words("calls", "and")}
    by_start: dict[int, Option] = {}
    for item in items:  # the longest at each place
        if item.mention and item.mention.form != "rest":
            inside = request.inside(item.mention)
            best = by_start.get(item.mention.start)
            is_one_thing = item.mention.form == "quoted" or not any(word.text in joints for word in inside)
            if is_one_thing and not (best and best.mention and best.mention.end > item.mention.end):
                by_start[item.mention.start] = item
    for first in items:
        if not (opening := first.mention) or opening.form == "rest":
            continue
        values, last = [first.value], opening
        while True:
            after = request.words[request.place(last.start, last.end)[1] :]
            gap = next((at for at, word in enumerate(after) if word.text not in joints), 0)
            following = by_start.get(after[gap].start) if gap else None
            if not (following and following.mention):
                break
            values, last = [*values, following.value], following.mention
        kinds = opening.kinds if parameter.type == "string" else frozenset()
        yield Option(
            values,
            Mention(opening.form, opening.start, last.end, kinds, opening.readings),
            "list" if len(values) > 1 else "lone",
        )
