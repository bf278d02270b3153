"""A chart parser that finds every reading of a text under a `Grammar`, and runs the rules' actions."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from brain.core.question import Language, Token
from brain.language.grammar import FILLER, GOAL, MARGIN, Grammar, Rule, State
from brain.language.lexicon import say

MOST_STEPS = 200_000  # of one parse, which bounds its time whatever the text
COMPLETING = 20  # the steps that applying a rule counts as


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


Cell = list[tuple[str, Parse]]  # the words and symbols that start at one token


class Actions:
    """The base of the classes whose methods are a grammar's actions."""

    def __init__(self, language: Language) -> None:
        self.language = language

    def say(self, message: str, /, **values: Any) -> str:
        return say(self.language, message, **values)


class Chart:
    """All that a grammar finds in a text. It is filled from right to left, so what follows a match is always known."""

    def __init__(self, rules: Grammar, tokens: Sequence[Token], terminals: Iterable[Terminal], actions: Actions):
        self._grammar, self._tokens, self._actions = rules, tokens, actions
        self._steps = 0
        self._goals: list[tuple[int, Rule, tuple[Parse, ...], int]] = []
        self._closing = {len(tokens): 0}  # the tokens from which only margins remain, and their cost
        self._rivals: dict[tuple[int, str, int], list[Parse]] = {}  # by start, symbol and end
        self._margins: dict[int, list[int]] = {}  # where the margins and fillers that start at a token end
        self._cells: list[Cell] = [
            [(token.text, Parse(at + 1))] if token.text in rules.vocabulary else [] for at, token in enumerate(tokens)
        ]
        self._ahead: list[Cell] = [*self._cells, []]  # each cell with what lies beyond its fillers

        starts = {token.start: at for at, token in enumerate(tokens)}
        ends = {token.end: at + 1 for at, token in enumerate(tokens)}
        for symbol, start, end, value, cost in terminals:
            if start in starts and end in ends and symbol in rules.symbols:
                self._cells[starts[start]].append((f"<{symbol}>", Parse(ends[end], value, cost)))
        for at in reversed(range(len(tokens))):
            self._fill(at)

    def found(self, at: int, symbol: str) -> list[Parse]:
        """The readings as this symbol that start at a token."""
        return [parse for name, parse in self._cells[at] if f"<{symbol}>" in self._grammar.aliases.get(name, (name,))]

    def whole(self) -> list[Parse]:
        """The best readings of the whole text as a `question`."""
        opening = {0: 0}
        for at in sorted(self._margins):
            for end in self._margins[at] if at in opening else ():
                opening[end] = min(opening[at] + 1, opening.get(end, MOST_STEPS))
        goals = [(rule, parts, cost + opening[at]) for at, rule, parts, cost in self._goals if at in opening]
        return best(parse for goal in goals if (parse := self._apply(*goal)))

    def _fill(self, at: int) -> None:
        cell, start = self._cells[at], self._grammar.start
        beyond: Cell = []
        for symbol, parse in cell:  # which grows as rules are completed
            if (state := start[symbol]) is not None:
                self._extend(at, state, (parse,), parse.cost)
            if symbol in (FILLER, MARGIN):
                self._margins.setdefault(at, []).append(parse.end)
                if parse.end in self._closing:
                    self._closing[at] = min(self._closing[parse.end] + 1, self._closing.get(at, MOST_STEPS))
            if symbol == FILLER and self._steps <= MOST_STEPS:
                self._steps += len(self._ahead[parse.end])
                beyond += [
                    (name, Parse(p.end, p.value, p.cost + 1, p.assumptions)) for name, p in self._ahead[parse.end]
                ]
        self._ahead[at] = cell + beyond

    def _extend(self, at: int, state: State, parts: tuple[Parse, ...], cost: int) -> None:
        if self._steps > MOST_STEPS:
            raise TooInvolved
        end = parts[-1].end
        for rule in state.rules:
            if rule.symbol != GOAL:
                self._complete(at, rule, parts, cost)
            elif end in self._closing:
                self._goals.append((at, rule, parts, cost + self._closing[end]))
        if state.following:
            self._steps += len(self._ahead[end])
            for symbol, parse in self._ahead[end]:
                if (after := state[symbol]) is not None:
                    self._extend(at, after, (*parts, parse), cost + parse.cost)

    def _complete(self, at: int, rule: Rule, parts: tuple[Parse, ...], cost: int) -> None:
        unwanted = self._grammar.never_after.get(rule.symbol)
        if unwanted and at and ("0" if (before := self._tokens[at - 1].text).isdigit() else before) in unwanted:
            return
        if not (parse := self._apply(rule, parts, cost)):
            return
        rivals = self._rivals.setdefault((at, rule.symbol, parse.end), [])
        for other in rivals:
            if other.cost <= cost and other.value == parse.value:
                return
        self._steps += COMPLETING + len(rivals)
        rivals.append(parse)
        self._cells[at].append((rule.symbol, parse))

    def _apply(self, rule: Rule, parts: tuple[Parse, ...], cost: int) -> Parse | None:
        end, value = parts[-1].end, rule.value
        assumptions: tuple[str, ...] = ()
        arguments = {}
        for place, name in rule.arguments:
            if (part := parts[place]).value is not None:
                value = arguments[name] = part.value
                if isinstance(value, Impossible):
                    return Parse(end, value, cost)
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


def best(parses: Iterable[Parse]) -> list[Parse]:
    """The different readings that pass over the fewest words. One that is possible beats one that is not."""
    ranked = [((parse.cost, isinstance(parse.value, Impossible)), parse) for parse in parses]
    least = min((rank for rank, _ in ranked), default=None)
    kept: list[Parse] = []
    for rank, parse in sorted(ranked, key=lambda entry: len(entry[1].assumptions)):
        if rank == least and all(parse.value != other.value for other in kept):
            kept.append(parse)
    return kept
