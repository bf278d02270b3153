"""Primes, factors and divisibility."""

import math
from collections import Counter
from collections.abc import Iterator
from itertools import chain, product

from brain import Candidate, Context, Question, Tool, hookimpl
from brain.language.chart import Actions, Impossible, Terminal
from brain.language.dates import numbers
from brain.maths.echo import raised
from brain.tools._base import GrammarTool, amount, reply, verdict

LARGEST = 10**12  # trial division stays under a tenth of a second
MOST_LISTED = 100


class Integers(GrammarTool):
    name = "integers"
    topics = ("tools/integers",)

    def actions(self, question: Question, context: Context) -> "Factoring":
        return Factoring(question.language)

    def terminals(self, question: Question) -> Iterator[Terminal]:
        return numbers(question.folded, question.tokens)


class Factoring(Actions):
    """The actions of tools/integers.yaml."""

    def is_prime(self, whole: int) -> Candidate:
        factors = self._factors(whole) if whole > 1 else None
        if factors and factors.total() == 1:
            return reply(self.say("tools.prime", number=whole), verdict(True))
        shown = f"{whole} = {_written(factors)}" if factors else whole
        return reply(self.say("tools.not_prime", number=shown), verdict(False))

    def factorise(self, whole: int) -> Candidate:
        factors = self._factors(whole)
        value = {
            "kind": "expression",
            "expression": "*".join(f"{p}**{power}" if power > 1 else str(p) for p, power in factors.items()),
            "latex": r" \cdot ".join(f"{p}^{{{power}}}" if power > 1 else str(p) for p, power in factors.items()),
        }
        return reply(f"{whole} = {_written(factors)}", value)

    def divisors(self, whole: int) -> Candidate:
        powers = ([prime**k for k in range(power + 1)] for prime, power in self._factors(whole).items())
        found = sorted(map(math.prod, product(*powers)))
        listed = ", ".join(map(str, found[:MOST_LISTED])) + (", …" if len(found) > MOST_LISTED else "")
        return reply(self.say("tools.divisors", number=whole, count=len(found), divisors=listed), amount(len(found)))

    def is_divisible(self, whole: int, divisor: int) -> Candidate:
        if not divisor:
            raise Impossible(self.say("tools.by_zero"))
        times, rest = divmod(whole, divisor)
        fact = f"{whole} = {divisor} × {times}" + (f" + {rest}" if rest else "")
        return reply(self.say("tools.no" if rest else "tools.yes", fact=fact), verdict(not rest))

    def _factors(self, number: int) -> Counter[int]:
        if not 2 <= number <= LARGEST:
            raise Impossible(self.say("tools.factor_range"))
        factors: Counter[int] = Counter()
        for trial in chain([2], range(3, math.isqrt(number) + 1, 2)):
            if trial * trial > number:
                break
            while number % trial == 0:
                factors[trial] += 1
                number //= trial
        return factors + Counter([number] if number > 1 else [])


def _written(factors: Counter[int]) -> str:
    return " × ".join(f"{prime}{raised(power) if power > 1 else ''}" for prime, power in factors.items())


@hookimpl
def brain_tools() -> list[Tool]:
    return [Integers()]
