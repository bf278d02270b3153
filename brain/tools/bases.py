"""Whole numbers in other bases."""

import re
from collections.abc import Iterator
from dataclasses import replace
from string import ascii_uppercase, digits

from brain import Candidate, Context, Question, Tool, hookimpl
from brain.language.chart import Actions, Impossible, Terminal
from brain.language.dates import numbers
from brain.language.numerals import MOST_DIGITS
from brain.tools._base import GrammarTool, amount, reply

DIGITS = digits + ascii_uppercase
PREFIXES = {"0b": 2, "0o": 8, "0x": 16}
LOWERED = str.maketrans(digits, "₀₁₂₃₄₅₆₇₈₉")
_RUN = re.compile(rf"(?<![0-9A-Za-z])(?:[01]{{4}}(?:[ _][01]{{4}})+|[0-9A-Za-z]{{1,{MOST_DIGITS}}})(?![0-9A-Za-z])")
Written = tuple[str, int]  # digits, and their base


class Bases(GrammarTool):
    name = "bases"
    topics = ("tools/bases",)

    def wants(self, question: Question, context: Context) -> bool:
        return len(question.tokens) <= self.most_tokens and self.has_keyword(question)

    def actions(self, question: Question, context: Context) -> "Rebasing":
        return Rebasing(question.language)

    def terminals(self, question: Question) -> Iterator[Terminal]:
        yield from numbers(question.folded, question.tokens)
        for run in _RUN.finditer(question.folded):
            text = re.sub("[ _]", "", run[0])
            if len(text) > 2 and (base := PREFIXES.get(text[:2].lower())):
                yield Terminal("prefixed", *run.span(), (text[2:], base))
            elif re.search(r"\d|^[A-Fa-f]+$|^[A-Z]+$", text) and text.lower() not in self.grammar.vocabulary:
                yield Terminal("digits", *run.span(), text)


class Rebasing(Actions):
    """The actions of tools/bases.yaml."""

    def radix(self, whole: int) -> int:
        if not 2 <= whole <= len(DIGITS):
            raise Impossible(self.say("tools.base_range", most=len(DIGITS)))
        return whole

    def written(self, digits: str, base: int) -> Written:
        return digits, base

    def relabelled(self, prefixed: Written, base: int) -> Written | None:
        return prefixed if prefixed[1] == base else None

    def decimal(self, whole: int) -> Written:
        return str(whole), 10

    def guessed(self, digits: str) -> Written | None:
        """Only hexadecimal is commonly written with letters."""
        return (digits, 16) if re.fullmatch("[0-9A-Fa-f]+", digits) and not digits.isdigit() else None

    def rebase(self, source: Written, base: int = 10) -> Candidate | None:
        text, old = source[0].upper(), source[1]
        if old == base == 10 and len(text) > 1 and set(text) <= {"0", "1"}:
            guess = self.rebase((text, 2))
            return guess and replace(guess, assumptions=[self.say("tools.as_binary", digits=text)])
        if old == base:
            return None
        if strays := [digit for digit in text if DIGITS.index(digit) >= old]:
            raise Impossible(self.say("tools.bad_digit", digit=strays[0], base=old, top=DIGITS[old - 1]))
        number = int(text, old)
        return reply(f"{_marked(text, old)} = {_marked(in_base(number, base), base)}", amount(number))


def in_base(number: int, base: int) -> str:
    written = ""
    while number:
        number, digit = divmod(number, base)
        written = DIGITS[digit] + written
    return written or "0"


def _marked(text: str, base: int) -> str:
    return text if base == 10 else text + str(base).translate(LOWERED)


@hookimpl
def brain_tools() -> list[Tool]:
    return [Bases()]
