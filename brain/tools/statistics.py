"""Statistics of a list of numbers, and sums of a run of them."""

import re
import statistics
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction

from brain import Candidate, Context, Question, Tool, hookimpl
from brain.core.question import Span, Token
from brain.core.request import LONGEST_QUESTION
from brain.language.chart import Actions, Impossible, Terminal
from brain.language.lexicon import lexicon, words
from brain.language.numerals import Numeral, read_numeral
from brain.maths.echo import equals, figure
from brain.maths.exact import Number, Undefined, evaluate
from brain.maths.expressions import apply
from brain.tools._base import GrammarTool, amount, lacking, reply

TOPIC = "tools/statistics"
Numbers = tuple[Fraction, ...]
LONGEST_LABEL = 12  # tokens
_BARE_COMMA = re.compile(r"\d,-?\d")


def _root(number: Fraction) -> Number:
    return evaluate(apply("sqrt", number))


def _product(numbers: Numbers) -> Number:
    total = Fraction(1)
    for number in numbers:  # one at a time, so that the limit on size applies as it grows
        total = Fraction(evaluate(apply("*", total, number)))
    return total


def _geometric_mean(numbers: Numbers) -> Number:
    if min(numbers) <= 0:
        raise Undefined("out_of_domain")
    return evaluate(apply("root", Fraction(_product(numbers)), Fraction(len(numbers))))


def _harmonic_mean(numbers: Numbers) -> Number:
    if min(numbers) <= 0:
        raise Undefined("out_of_domain")
    return len(numbers) / sum(1 / number for number in numbers)


MEASURES: dict[str, Callable[[Numbers], Number | int]] = {
    "mean": statistics.mean,
    "median": statistics.median,
    "sum": sum,
    "product": _product,
    "count": len,
    "maximum": max,
    "minimum": min,
    "range": lambda numbers: max(numbers) - min(numbers),
    "geometric_mean": _geometric_mean,
    "harmonic_mean": _harmonic_mean,
    "root_mean_square": lambda numbers: _root(statistics.mean(n * n for n in numbers)),
    "population_variance": statistics.pvariance,
    "sample_variance": statistics.variance,
    "population_deviation": lambda numbers: _root(statistics.pvariance(numbers)),
    "sample_deviation": lambda numbers: _root(statistics.variance(numbers)),
}


class Statistics(GrammarTool):
    name = "statistics"
    topics = (TOPIC,)
    most_tokens = LONGEST_QUESTION  # a list is one symbol, however long

    def actions(self, question: Question, context: Context) -> "Measuring":
        return Measuring(question.language)

    def known(self, question: Question) -> Sequence[Span | Token]:
        return [*super().known(question), *_label(question)]

    def terminals(self, question: Question) -> Iterator[Terminal]:
        yield from (Terminal("label", start, end, None, cost=2) for _, start, end in _label(question))
        # A full-width comma never groups thousands, but folding has made it a plain one.
        text = "".join(
            "、" if typed == "，" else folded for typed, folded in zip(question.text, question.folded, strict=True)
        )
        end = 0
        for token in question.tokens:
            if token.start >= end and (run := _run(text, token.start)):
                start, end = token.start, run[-1].end
                if _commas_separate(text, start, run):
                    run = _run(text.replace(",", "、"), start)
                if len(run) > 1:
                    yield Terminal("list", start, end, tuple(numeral.number for numeral in run))
                else:
                    yield Terminal("number", start, end, run[0].number)


def _label(question: Question) -> Iterator[Token]:
    """The opening words that only say what the numbers are, as in "the readings were 3, 5 and 8"."""
    for token in question.tokens[1:LONGEST_LABEL]:
        opening = question.folded[: token.start]
        if any(character.isdigit() for character in opening) or token.text in words(TOPIC, "not_in_labels"):
            return
        if token.text in words(TOPIC, "after_labels") and question.tokens[0].text not in words(TOPIC, "not_in_labels"):
            yield Token(opening, question.tokens[0].start, len(opening.rstrip()))
            return


def _run(text: str, at: int) -> list[Numeral]:
    """The numbers from `at` on that have nothing but separators between them."""
    separators = re.compile(rf"(?:[\s,;、]|{'|'.join(words(TOPIC, 'joiners'))})+", re.IGNORECASE)
    run: list[Numeral] = []
    while numeral := _signed(text, at):
        run.append(numeral)
        if not (gap := separators.match(text, numeral.end)):
            break
        at = gap.end()
    return run


def _signed(text: str, at: int) -> Numeral | None:
    sign = next((sign for sign in ("-", *words(TOPIC, "minus")) if text.startswith(sign, at)), "")
    numeral = read_numeral(text, at + len(sign))
    return Numeral(-numeral.number, numeral.end) if numeral and sign else numeral


def _commas_separate(text: str, start: int, run: Sequence[Numeral]) -> bool:
    """In 12,100,5 and in 100,200,300 every comma separates. In "1,200, 3,400" only the one with a space does."""
    return "," in text[start : run[-1].end] and (
        len(run) == 1 or any(_BARE_COMMA.match(text, n.end - 1) for n in run[:-1])
    )


class Measuring(Actions):
    """The actions of tools/statistics.yaml."""

    def counted(self, numbers: Numbers, count: Fraction) -> Numbers | None:
        return numbers if len(numbers) == count else None

    def one(self, measure: str) -> tuple[str, ...]:
        return (measure,)

    def several(self, measures: tuple[str, ...], measure: str) -> tuple[str, ...]:
        return *measures, measure

    def measure(self, numbers: Numbers, measures: tuple[str, ...]) -> Candidate:
        try:
            found = [self._measure(numbers, name) for name in measures]
        except Undefined as reason:
            raise Impossible(self.say(f"tools.{reason}")) from None
        if len(found) == 1:
            return found[0]
        return reply(
            "; ".join(part.text for part in found),
            dict(found[-1].value or {}) or None,
            assumptions=[assumption for part in found for assumption in part.assumptions],
            parts=[{"answer": part.text, "value": part.value} for part in found],
        )

    def no_numbers(self, measure: str) -> Candidate:
        return lacking(self.say("tools.which_numbers"), self.say("tools.the_numbers"))

    def ordered(self, numbers: Numbers, order: int = 1) -> Candidate:
        return reply(", ".join(map(figure, sorted(numbers)[::order])))

    def series(self, last: Fraction, first: Fraction = Fraction(1), parity: int | None = None) -> Candidate | None:
        if first.denominator != 1 or last.denominator != 1 or first >= last:
            return None
        step = 1 if parity is None else 2
        low = int(first) + (parity is not None and first % 2 != parity)
        count = (int(last) - low) // step + 1
        high = low + (count - 1) * step
        total = (low + high) * count // 2
        terms = [low, low + step, "…", high] if count > 3 else range(low, high + 1, step)
        return reply(f"{' + '.join(map(str, terms))} {equals(total)}", amount(total))

    def continued(self, terms: Numbers, last: Fraction) -> Candidate | None:
        """1+3+5+…+99."""
        step = terms[1] - terms[0]
        count = (last - terms[0]) / step + 1 if step else Fraction(0)
        if (
            count.denominator != 1
            or count <= len(terms)
            or any(n != terms[0] + at * step for at, n in enumerate(terms))
        ):
            return None
        total = (terms[0] + last) * count / 2
        return reply(f"{' + '.join(map(figure, terms))} + … + {figure(last)} {equals(total)}", amount(total))

    def pair(self, first: Fraction, last: Fraction) -> Numbers:
        return first, last

    def longer(self, terms: Numbers, last: Fraction) -> Numbers:
        return *terms, last

    def _measure(self, numbers: Numbers, name: str) -> Candidate:
        names = lexicon(TOPIC, self.language)["names"]
        steps = [self.say("tools.numbers_read", count=len(numbers), numbers=", ".join(map(figure, numbers)))]
        if name == "mode":
            modes = statistics.multimode(numbers)
            if max(Counter(numbers).values()) == 1:
                raise Impossible(self.say("tools.no_mode"))
            text = f"{names[name]} = {', '.join(map(figure, sorted(modes)))}"
            return reply(text, amount(modes[0]) if len(modes) == 1 else None, steps=steps)
        assumptions = []
        if name not in MEASURES:  # a variance or deviation of neither stated kind
            other = figure(MEASURES[f"sample_{name}"](numbers))
            assumptions.append(self.say("tools.population", sample=names[f"sample_{name}"], number=other))
            name = f"population_{name}"
        number = MEASURES[name](numbers)
        return reply(f"{names[name]} {equals(number)}", amount(number), steps=steps, assumptions=assumptions)


@hookimpl
def brain_tools() -> list[Tool]:
    return [Statistics()]
