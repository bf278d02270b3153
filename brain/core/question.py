"""The question, as L1 read it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime
from fractions import Fraction
from functools import cached_property
from typing import Any, Literal, NamedTuple, Self

from brain.core.records import Record

Language = Literal["zh", "en"]
QueryType = Literal["definition", "value", "how-to", "why", "comparison", "yes/no"]


class Token(NamedTuple):
    """A piece of text in the form that is used for matching, and its place in the original."""

    text: str
    start: int
    end: int


class Reading(NamedTuple):
    """One way to take a span. The unit is in pint's syntax, and empty for a plain number."""

    number: Fraction
    unit: str = ""


@dataclass(frozen=True)
class Span:
    """A number, a quantity, or a unit that is asked for (多少kPa). The likeliest reading comes first."""

    kind: Literal["number", "quantity", "unit"]
    start: int
    end: int
    readings: tuple[Reading, ...]


class Period(NamedTuple):
    """Days that a text names, from `first` to `last` inclusive, and where it names them."""

    start: int
    end: int
    first: date
    last: date


@dataclass(frozen=True)
class Turn:
    """An earlier exchange. `memo` is what the answering column left for follow-ups."""

    question: str
    answer: str
    status: str
    intent: str
    column: str | None
    memo: Mapping[str, Any]


@dataclass(frozen=True)
class Question(Record):
    text: str
    now: datetime
    scope: str | None = None
    turns: Sequence[Turn] = ()

    # The rest is filled in by L1.
    language: Language = "en"
    folded: str = ""  # as long as `text`, so an offset into one is an offset into the other
    tokens: Sequence[Token] = ()  # Chinese characters, English words, digits and signs
    spans: Sequence[Span] = ()
    intents: Mapping[str, float] = field(default_factory=dict)  # with their confidence, best first
    follows_up: bool = False
    asked: str | None = None  # the words as they came, if L1 has made `text` a whole question from earlier turns
    query_type: QueryType = "value"
    domain: str | None = None
    cortex_weights: Mapping[str, float] = field(default_factory=dict)  # by domain, for the senses asked about
    segmenter: Callable[[str], Sequence[Token]] | None = field(default=None, repr=False, compare=False)
    date_reader: Callable[[str, datetime], Sequence[Period]] | None = field(default=None, repr=False, compare=False)

    def but(self, **changes: Any) -> Self:
        copy = super().but(**changes)
        for read_from_the_text in ("words", "dates"):
            vars(copy).pop(read_from_the_text, None)
        return copy

    @property
    def intent(self) -> str:
        return next(iter(self.intents), "FACT")

    @cached_property
    def words(self) -> Sequence[Token]:
        """Chinese words rather than characters. Cut on first use, because the dictionary is slow to load."""
        return self.segmenter(self.folded) if self.segmenter else self.tokens

    @cached_property
    def dates(self) -> Sequence[Period]:
        """The days and periods that it names. Read on first use, because most columns have no need of them."""
        return self.date_reader(self.folded, self.now) if self.date_reader else ()
