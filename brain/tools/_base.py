"""What the bundled tools share: a grammar that must account for the whole question."""

import re
from abc import abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cached_property
from typing import Any

from brain.core.answer import Candidate, quantity
from brain.core.column import Tool
from brain.core.context import Context
from brain.core.question import Language, Question, Span, Token
from brain.language.asides import without_asides
from brain.language.chart import Actions, Chart, Impossible, Parse, Terminal, TooInvolved, Unlisted
from brain.language.grammar import Grammar, grammar
from brain.language.lexicon import say, words
from brain.language.vocabulary import Vocabulary, vocabulary
from brain.maths.exact import Number

SURE = 0.99
WITH_ASIDE = 0.9
DOUBTFUL = 0.6  # for a refusal that a formula, table or document may well improve on
LARGEST_FLOAT = 10**308


class GrammarTool(Tool):
    """A tool whose `question` rules have actions that return candidates."""

    topics: tuple[str, ...]  # of its grammar, under language/
    most_tokens = 80

    def __init__(self) -> None:
        routing = words("tools", "routing").get(self.name, {})
        self.cues, self.examples = routing.get("cues", ()), routing.get("examples", ())
        self._keywords = re.compile("|".join(map(re.escape, routing.get("keywords", ()))).lower())

    @property
    def grammar(self) -> Grammar:
        return grammar("tools/margins", *self.topics)

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return vocabulary("numerals", "tools/margins", *self.topics)

    @abstractmethod
    def actions(self, question: Question, context: Context) -> Actions: ...

    @abstractmethod
    def terminals(self, question: Question) -> Iterable[Terminal]: ...

    def tokens(self, question: Question) -> Sequence[Token]:
        return question.tokens

    def has_keyword(self, question: Question) -> bool:
        return self._keywords.search(question.folded.lower()) is not None  # far quicker than re.IGNORECASE

    def known(self, question: Question) -> Sequence[Span | Token]:
        """The parts of the question that `terminals` reads, whatever their words."""
        return [span for span in question.spans if span.kind == "number"]

    def wants(self, question: Question, context: Context) -> bool:
        """Most questions have a word that the grammar lacks, and that can be seen without building it."""
        if len(question.tokens) > self.most_tokens or not self.has_keyword(question):
            return False
        return not any(self.vocabulary.strangers(question.folded, question.tokens, self.known(question)))

    def parses(self, question: Question, actions: Actions) -> list[Parse]:
        return Chart(self.grammar, self.tokens(question), self.terminals(question), actions).whole()

    def carried_out(self, parses: list[Parse], question: Question) -> Iterable[Parse]:
        """For a tool whose actions only say what to do: the parses with their candidates."""
        return parses

    def answer(self, question: Question, context: Context) -> Candidate | None:
        try:
            parses = self.parses(question, self.actions(question, context))
        except TooInvolved:
            return None
        return agreed(map(_candidate, self.carried_out(parses, question)), question.language)


def agreed(candidates: Iterable[Candidate], language: Language) -> Candidate | None:
    """The surest candidate, unless one that is as sure says something else."""
    ranked = sorted(candidates, key=lambda candidate: (-candidate.confidence, candidate.status != "answered"))
    if not ranked:
        return None
    first = ranked[0]
    rivals = {
        repr(c.value or c.text): c.text for c in ranked if c.confidence == first.confidence and c.status == "answered"
    }
    if len(rivals) < 2:
        return first
    options = sorted(rivals.values())
    return Candidate(say(language, "tools.which", options=options), first.confidence, status="clarify", options=options)


def heeding_less(answer: Callable[[Question], Candidate | None], question: Question) -> Candidate | None:
    """The answer to the whole question or, less surely, to what is left of it without its asides."""
    if found := answer(question):
        return found
    rest, asides = without_asides(question)
    if not asides or not (found := answer(rest)):
        return None
    warning = say(question.language, "tools.set_aside", asides=asides)
    return replace(found, confidence=min(found.confidence, WITH_ASIDE), warnings=[*found.warnings, warning])


def reply(text: str, value: dict[str, Any] | None = None, **findings: Any) -> Candidate:
    return Candidate(text, SURE, value=value, route="intuition", **findings)


def refusal(reason: str, confidence: float = SURE) -> Candidate:
    return Candidate(reason, confidence, status="unknown", route="intuition")


def lacking(text: str, missing: str) -> Candidate:
    return Candidate(text, DOUBTFUL, status="clarify", missing=[missing], route="intuition")


def amount(number: Number | int, unit: str | None = None) -> dict[str, Any]:
    """The `value` of a number. A whole one stays exact."""
    whole = (isinstance(number, Fraction | int) and number.denominator == 1) or abs(int(number)) > LARGEST_FLOAT
    return quantity(int(number) if whole else float(number), unit)


def verdict(holds: bool) -> dict[str, Any]:
    return {"kind": "verdict", "verdict": "true" if holds else "false"}


def _candidate(parse: Parse) -> Candidate:
    if isinstance(parse.value, Impossible):
        return refusal(str(parse.value), DOUBTFUL if isinstance(parse.value, Unlisted) else SURE)
    candidate: Candidate = parse.value
    assumptions = [*dict.fromkeys([*parse.assumptions, *candidate.assumptions])]
    return replace(candidate, assumptions=assumptions) if parse.assumptions else candidate
