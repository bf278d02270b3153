"""The leaves of a parsed statement, which are still words."""

from dataclasses import dataclass
from typing import Literal

from brain.columns.logic.claims import Claim
from brain.columns.logic.wording import Phrase


class Unreadable(Exception):
    """A statement has words of logic that no pattern accounts for."""


@dataclass(frozen=True)
class Clause(Claim):
    """Something said of a subject, which may be left out. A `kind` is a noun; a `head` is one that has a modifier."""

    words: Phrase
    role: Literal["clause", "predicate", "kind", "head"] = "clause"


@dataclass(frozen=True)
class General(Claim):
    """All, or some, of the things that are `subject` are `predicate`."""

    universal: bool
    subject: Claim
    predicate: Claim


@dataclass(frozen=True)
class Towards(Claim):
    """A verb whose object is quantified: 喜欢所有的猫. `clause` ends with the verb, and any negation in it
    covers the quantifier."""

    clause: Clause
    universal: bool
    kind: Claim
