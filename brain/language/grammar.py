"""Grammars whose rules are data, and a chart parser that finds every reading of a text.

A topic's YAML files, in either language or for both, give `words` and `rules`:

    words:
      weekday: {0: [monday, mon], 1: [tuesday]}   # phrases, under the value that they stand for
      filler: [the, of]                           # phrases with no value. A filler may stand anywhere,
      margin: [please, "?"]                       # and a margin before or after the whole `question`
    rules:
      day.in_week: |                              # a symbol, and the action that makes its value
        <week> [on] <weekday>                     # one pattern a line, with (a|b), [optional] and <argument:symbol>

An action is a method that takes the values of the pattern's symbols by name. It returns None to reject the match, and
raises `Impossible` when the words are understood but name nothing. A rule with no action passes its one value on.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from typing import Any, NamedTuple

from brain.core.question import Language, Token
from brain.language.folding import fold
from brain.language.lexicon import LANGUAGES, lexicon, say
from brain.language.tokens import tokenize

MOST_STEPS = 60_000  # of one parse, which bounds its time whatever the text
GOAL, FILLER, MARGIN = "<question>", "<filler>", "<margin>"
_PIECE = re.compile(r"<[\w:]+>|[()\[\]|]|[^\s<()\[\]|]+")


class Impossible(Exception):
    """The text was understood and has no answer. The message says why, in the speaker's language."""


class Unlisted(Impossible):
    """There may be an answer, but it is beyond what our tables hold."""


class TooInvolved(Exception):
    """The text has more partial readings than `MOST_STEPS` allows."""


class Assumed(NamedTuple):
    """What an action returns when its value rests on something that was not said."""

    value: Any
    assumption: str


class Terminal(NamedTuple):
    """A symbol that was read by code, such as a number. The offsets are into the text."""

    symbol: str
    start: int
    end: int
    value: Any
    cost: int = 0


class Parse(NamedTuple):
    """A reading that ends before the token `end`. Its cost is how many fillers and margins it passed over."""

    end: int
    value: Any = None
    cost: int = 0
    assumptions: tuple[str, ...] = ()


class Actions:
    """The base of the classes whose methods are a grammar's actions."""

    def __init__(self, language: Language) -> None:
        self.language = language

    def say(self, message: str, /, **values: Any) -> str:
        return say(self.language, message, **values)


class _Rule(NamedTuple):
    symbol: str
    action: str = ""
    arguments: tuple[str, ...] = ()  # a name for each element of the pattern, empty for a word
    value: Any = None


@dataclass
class _Node:
    following: dict[str, "_Node"] = field(default_factory=dict)
    rules: list[_Rule] = field(default_factory=list)


class Grammar:
    def __init__(self, files: Iterable[Any]) -> None:
        self.root = _Node()
        self.vocabulary: set[str] = set()
        self.never_after: dict[str, list[str]] = {}  # a symbol, and the tokens after which it need not be looked for
        for file in files:
            self.never_after |= {f"<{symbol}>": signs for symbol, signs in file.get("never_after", {}).items()}
            for symbol, listed in file.get("words", {}).items():
                for value, phrases in listed.items() if isinstance(listed, dict) else [(None, listed)]:
                    for phrase in phrases:
                        self._add(_keys(str(phrase)), _Rule(f"<{symbol}>", value=value))
            for head, patterns in file.get("rules", {}).items():
                symbol, _, action = head.partition(".")
                for pattern in patterns.splitlines():
                    for elements in _expand(iter(_PIECE.findall(pattern))):
                        self._add_rule(f"<{symbol}>", action, elements)

    def knows(self, tokens: Sequence[Token], known: Iterable[Any] = ()) -> bool:
        """A quick test that most texts fail: whether each token is a word of the grammar or lies in a `known` span."""
        strangers = (token for token in tokens if token.text not in self.vocabulary and not token.text.isdigit())
        return all(any(span.start <= token.start < span.end for span in known) for token in strangers)

    def _add_rule(self, symbol: str, action: str, elements: tuple[str, ...]) -> None:
        parts = [element[1:-1].split(":") if element[0] == "<" else None for element in elements]
        keys = [f"<{part[-1]}>" if part else element for part, element in zip(parts, elements, strict=True)]
        self._add(keys, _Rule(symbol, action, tuple(part[0] if part else "" for part in parts)))

    def _add(self, keys: Sequence[str], rule: _Rule) -> None:
        node = self.root
        for key in keys:
            node = node.following.get(key) or node.following.setdefault(key, _Node())
        node.rules += [] if rule in node.rules else [rule]
        self.vocabulary.update(keys)


@cache
def grammar(*topics: str) -> Grammar:
    """The rules of these topics together."""
    return Grammar(files(*topics))


def files(*topics: str) -> Iterator[Any]:
    """A topic has a file for each language, and may have one for both."""
    for topic in topics:
        with suppress(FileNotFoundError):
            yield lexicon(topic)
        yield from (lexicon(topic, language) for language in LANGUAGES)


def _keys(phrase: str) -> tuple[str, ...]:
    return tuple(token.text for token in tokenize(fold(phrase)))


def _expand(pieces: Iterator[str]) -> list[tuple[str, ...]]:
    """Every sequence of words and symbols that a pattern allows, up to the bracket that closes it."""
    done: list[tuple[str, ...]] = []
    current: list[tuple[str, ...]] = [()]
    for piece in pieces:
        if piece in ")]":
            break
        if piece == "|":
            done, current = done + current, [()]
            continue
        choices = _expand(pieces) if piece in "([" else [(piece,) if piece[0] == "<" else _keys(piece)]
        choices += [()] if piece == "[" else []
        current = [before + choice for before in current for choice in choices]
    return done + current


class Chart:
    """All that a grammar finds in a text. It is filled from right to left, so what follows a match is always known."""

    def __init__(self, rules: Grammar, tokens: Sequence[Token], terminals: Iterable[Terminal], actions: Actions):
        self._grammar, self._tokens, self._actions = rules, tokens, actions
        self._steps = 0
        self._goals: list[tuple[int, _Rule, tuple[Parse, ...], int]] = []
        self._closing = {len(tokens): 0}  # the tokens from which only margins remain, and their cost
        self.cells: list[dict[str, list[Parse]]] = [{} for _ in range(len(tokens) + 1)]
        self._skips = [{at: 0} for at in range(len(tokens) + 1)]  # where fillers lead from each token, and the cost

        starts = {token.start: at for at, token in enumerate(tokens)}
        ends = {token.end: at + 1 for at, token in enumerate(tokens)}
        found = [[(token.text, Parse(at + 1))] for at, token in enumerate(tokens)]
        for symbol, start, end, value, cost in terminals:
            if start in starts and end in ends:
                found[starts[start]].append((f"<{symbol}>", Parse(ends[end], value, cost)))
        for at in reversed(range(len(tokens))):
            self._fill(at, found[at])

    def whole(self) -> list[Parse]:
        """The best readings of the whole text as a `question`."""
        before = {0: 0}
        for at in range(len(self._tokens)):
            for end in self._margins(at) if at in before else ():
                before[end] = min(before[at] + 1, before.get(end, MOST_STEPS))
        found = (self._apply(rule, parts, cost + before[at]) for at, rule, parts, cost in self._goals if at in before)
        return best(parse for parse in found if parse)

    def _margins(self, at: int) -> list[int]:
        return [parse.end for symbol in (FILLER, MARGIN) for parse in self.cells[at].get(symbol, ())]

    def _fill(self, at: int, agenda: list[tuple[str, Parse]]) -> None:
        cell, first = self.cells[at], self._grammar.root.following
        previous = self._tokens[at - 1].text if at else ""
        while agenda:
            symbol, parse = agenda.pop()
            rivals = cell.setdefault(symbol, [])
            if previous in self._grammar.never_after.get(symbol, ()) or (rivals and _is_known(parse, rivals)):
                continue
            rivals.append(parse)
            if node := first.get(symbol):
                self._extend(at, node, (parse,), parse.cost, agenda)
        for filler in cell.get(FILLER, ()):
            for to, cost in self._skips[filler.end].items():
                self._skips[at][to] = min(cost + 1, self._skips[at].get(to, cost + 1))
        if costs := [self._closing[end] for end in self._margins(at) if end in self._closing]:
            self._closing[at] = min(costs) + 1

    def _extend(self, at: int, node: _Node, parts: tuple[Parse, ...], cost: int, agenda: list[Any]) -> None:
        skips = self._skips[parts[-1].end]
        self._steps += len(skips)
        if self._steps > MOST_STEPS:
            raise TooInvolved
        for rule in node.rules:
            if rule.symbol != GOAL:
                if parse := self._apply(rule, parts, cost):
                    agenda.append((rule.symbol, parse))
            elif (after := self._closing.get(parts[-1].end)) is not None:
                self._goals.append((at, rule, parts, cost + after))
        if following := node.following:
            for to, skipped in skips.items():
                cell = self.cells[to]
                for symbol in cell if len(cell) < len(following) else following:
                    if symbol in following and symbol in cell:
                        for parse in cell[symbol]:
                            self._extend(at, following[symbol], (*parts, parse), cost + skipped + parse.cost, agenda)

    def _apply(self, rule: _Rule, parts: tuple[Parse, ...], cost: int) -> Parse | None:
        end, value = parts[-1].end, rule.value
        assumptions: tuple[str, ...] = ()
        arguments = {}
        for name, part in zip(rule.arguments, parts, strict=False):
            if part.value is not None:
                if isinstance(part.value, Impossible):
                    return Parse(end, part.value, cost)
                value = arguments[name] = part.value
                assumptions += part.assumptions
        if rule.action:
            try:
                value = getattr(self._actions, rule.action)(**arguments)
            except Impossible as reason:
                return Parse(end, reason, cost)
            if value is None:
                return None
            if isinstance(value, Assumed):
                value, assumptions = value.value, (*assumptions, value.assumption)
        return Parse(end, value, cost, assumptions)


def _is_known(parse: Parse, rivals: list[Parse]) -> bool:
    return any(other.end == parse.end and other.cost <= parse.cost and other.value == parse.value for other in rivals)


def best(parses: Iterable[Parse]) -> list[Parse]:
    """The different readings that pass over the fewest words. One that is possible beats one that is not."""
    ranked = [((parse.cost, isinstance(parse.value, Impossible)), parse) for parse in parses]
    least = min((rank for rank, _ in ranked), default=None)
    kept: list[Parse] = []
    for rank, parse in sorted(ranked, key=lambda entry: len(entry[1].assumptions)):
        if rank == least and all(parse.value != other.value for other in kept):
            kept.append(parse)
    return kept
