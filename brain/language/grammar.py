"""Grammars whose rules are data. chart.py parses with them.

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
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from typing import Any, NamedTuple

from brain.language.folding import fold
from brain.language.lexicon import LANGUAGES, lexicon
from brain.language.tokens import tokenize

GOAL, FILLER, MARGIN = "<question>", "<filler>", "<margin>"
_SYMBOL = re.compile(r"(\w+)>")
_PIECE = re.compile(r"<[\w:]+>|[()\[\]|]|[^\s<()\[\]|]+")


class Rule(NamedTuple):
    symbol: str
    action: str = ""
    value: Any = None
    length: int = 0
    arguments: tuple[tuple[int, str], ...] = ()  # the place and name of each symbol in the pattern

    @property
    def is_alias(self) -> bool:
        """Whether it only says that one symbol is also another."""
        return not self.action and self.length == len(self.arguments) == 1 and self.symbol != GOAL


Pattern = tuple["str | list[Pattern]", ...]  # words, symbols and lists of choices
Pending = list[tuple[Pattern, Rule]]  # what is left of some patterns


def _branch(pending: Pending) -> tuple[list[Rule], dict[str, Pending]]:
    """The rules that are complete, and what is left of the others after each word or symbol."""
    rules: list[Rule] = []
    following: dict[str, Pending] = {}
    agenda = [*pending]
    while agenda:
        pattern, rule = agenda.pop()
        if not pattern:
            rules += [] if rule in rules else [rule]
        elif isinstance(first := pattern[0], list):
            agenda += [(choice + pattern[1:], rule) for choice in first]
        else:
            arguments = rule.arguments
            if len(first) > 1 and first[0] == "<":
                names = first[1:-1].split(":")
                first, arguments = f"<{names[-1]}>", (*arguments, (rule.length, names[0]))
            longer = Rule(rule.symbol, rule.action, rule.value, rule.length + 1, arguments)
            following.setdefault(first, []).append((pattern[1:], longer))
    return rules, following


class State(dict[str, "State | None"]):
    """How far some patterns have been matched, with the state after each word or symbol.

    States are made when first reached, because a few choices in one pattern make thousands of them.
    """

    def __init__(self, pending: Pending, aliases: dict[str, set[str]]) -> None:
        rules, self.following = _branch(pending)
        self.rules = [rule for rule in rules if not rule.is_alias]
        self._aliases = aliases

    def __missing__(self, key: str) -> "State | None":
        pending = [rest for name in sorted(self._aliases.get(key, {key})) for rest in self.following.get(name, ())]
        self[key] = State(pending, self._aliases) if pending else None
        return self[key]


class Grammar:
    def __init__(self, files: Iterable[Any]) -> None:
        self.patterns: Pending = []
        self.vocabulary: set[str] = set()
        self.symbols: set[str] = set()  # those that some pattern has
        self.never_after: dict[str, list[str]] = {}  # a symbol, and the tokens after which it need not be looked for
        for file in files:
            self.never_after |= {f"<{symbol}>": signs for symbol, signs in file.get("never_after", {}).items()}
            for symbol, listed in file.get("words", {}).items():
                for value, phrases in listed.items() if isinstance(listed, dict) else [(None, listed)]:
                    rule = Rule(f"<{symbol}>", value=value)
                    self.patterns += [(self._words(str(phrase)), rule) for phrase in phrases]
            for head, patterns in file.get("rules", {}).items():
                symbol, _, action = head.partition(".")
                self.symbols.update(_SYMBOL.findall(patterns))
                choices = [
                    choice for line in patterns.splitlines() for choice in self._choices(iter(_PIECE.findall(line)))
                ]
                self.patterns.append(((choices,), Rule(f"<{symbol}>", action)))

        self.aliases: dict[str, set[str]] = {}  # a symbol, and all that it also is
        self.start = State(self.patterns, self.aliases)
        symbols = {key: rest for key, rest in self.start.following.items() if key not in self.vocabulary}
        direct = {key: [rule.symbol for rule in _branch(rest)[0] if rule.is_alias] for key, rest in symbols.items()}
        for key in direct:
            reached = [key]
            for name in reached:
                reached += [other for other in direct.get(name, ()) if other not in reached]
            self.aliases[key] = set(reached)

    def _words(self, phrase: str) -> tuple[str, ...]:
        keys = _keys(phrase)
        self.vocabulary.update(keys)
        return keys

    def _choices(self, pieces: Iterator[str]) -> list[Pattern]:
        """The patterns between the bars, up to the bracket that closes them."""
        choices: list[Pattern] = [()]
        for piece in pieces:
            if piece in ")]":
                break
            if piece == "|":
                choices.append(())
            elif piece in "([":
                choices[-1] += ([*self._choices(pieces), *([()] if piece == "[" else [])],)
            else:
                choices[-1] += (piece,) if piece[0] == "<" else self._words(piece)
        return choices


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


@cache
def _keys(phrase: str) -> tuple[str, ...]:
    return tuple(token.text for token in tokenize(fold(phrase)))
