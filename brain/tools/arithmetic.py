"""Exact arithmetic, with percentages, discounts and rounding."""

import operator
import re
from collections.abc import Iterator
from fractions import Fraction

from brain import Candidate, Context, Question, Tool, hookimpl
from brain.core.question import Span
from brain.core.request import LONGEST_QUESTION
from brain.language.chart import Assumed, Impossible, Terminal
from brain.language.lexicon import lexicon, say, words
from brain.maths.echo import MOST_DIGITS, echo, equals, figure, fixed, is_exact, scientific
from brain.maths.exact import Number, Undefined, evaluate
from brain.maths.expressions import MOST_NESTING, Node, apply
from brain.maths.spoken import ONE, Expressions, is_a, is_percentage, is_too_involved, literals, operand
from brain.tools._base import GrammarTool, amount, refusal, reply, verdict

LONGEST_THING = 5  # tokens
PLAIN_DENOMINATOR = 10_000  # up to this a result is also shown as a fraction
FLOAT_DIGITS = 15
SIGNS = "+-*/×÷^([{"
RELATIONS = {"=": operator.eq, "<": operator.lt, ">": operator.gt, "≤": operator.le, "≥": operator.ge}
_DATE_OR_PHONE = re.compile(
    r"\b(?:(?:19|20)\d\d([-/])\d\d?\1\d\d?|\d\d?([-/])\d\d?\2(?:19|20)\d\d|\d{3,4}-\d{3,4}-\d{4})\b", re.ASCII
)


class Arithmetic(GrammarTool):
    name = "arithmetic"
    topics = ("tools/expressions", "tools/arithmetic")
    most_tokens = LONGEST_QUESTION

    def wants(self, question: Question, context: Context) -> bool:
        return (super().wants(question, context) or _is_sale(question)) and not _DATE_OR_PHONE.search(question.folded)

    def answer(self, question: Question, context: Context) -> Candidate | None:
        if not is_too_involved(question.tokens) and (found := super().answer(question, context)):
            return found
        signs = sum(token.text in SIGNS for token in question.tokens)
        return refusal(say(question.language, "tools.too_long")) if signs > MOST_NESTING else None

    def known(self, question: Question) -> list[Span]:
        coins = lexicon("tools/arithmetic")["currencies"]
        return [span for span in question.spans if span.kind == "number" or span.readings[0].unit in coins]

    def actions(self, question: Question, context: Context) -> "Sums":
        return Sums(question)

    def terminals(self, question: Question) -> Iterator[Terminal]:
        yield from literals(question, question.tokens)
        prices = _prices(question)
        if len({currency for _, currency in prices}) == 1:
            yield from (price for price, _ in prices)
        if _is_sale(question):
            yield from self._things(question)

    def _things(self, question: Question) -> Iterator[Terminal]:
        """Runs of words, one of them unknown, that may name what is on sale."""
        strangers = set(self.vocabulary.strangers(question.folded, question.tokens))
        for at, first in enumerate(question.tokens):
            unknown = False
            for length, last in enumerate(question.tokens[at : at + LONGEST_THING], 1):
                numeric = any(span.start <= last.start < span.end for span in question.spans)
                if not last.text.isalpha() or numeric or last.text in words("tools/arithmetic", "not_things"):
                    break
                if unknown := unknown or last in strangers:
                    yield Terminal("thing", first.start, last.end, None, cost=2 * length)


def _prices(question: Question) -> list[tuple[Terminal, str]]:
    """Each sum of money, with its currency."""
    coins = lexicon("tools/arithmetic")["currencies"]
    found = []
    for span in question.spans:
        number, unit = span.readings[0]
        if span.kind == "quantity" and unit in coins:
            currency, size = coins[unit]
            found.append((Terminal("money", span.start, span.end, number * Fraction(size)), currency))
    return found


def _is_sale(question: Question) -> bool:
    signs = words("tools/arithmetic", "sale_signs")
    return 2 <= len(question.spans) <= 6 and any(sign in question.folded for sign in signs)


class Sums(Expressions):
    """The actions of tools/arithmetic.yaml."""

    def __init__(self, question: Question) -> None:
        super().__init__(question.language)
        self._question = question

    def next_step(self, left: Node, sign: str, right: Node) -> Node | Assumed:
        return self.add(left, sign, right) if sign in "+-" else apply(sign, left, right)

    def continued(self, sign: str, right: Node) -> Node | Assumed | None:
        turns = self._question.turns
        result = turns[-1].memo.get("result") if turns and turns[-1].column == "tool" else None
        return self.next_step(Fraction(result), sign, right) if result else None

    def less(self, whole: Node, rate: Node) -> Node:
        return self.changed(whole, "-", rate)

    def more(self, whole: Node, rate: Node) -> Node:
        return self.changed(whole, "+", rate)

    saved = less  # what is saved at 八折 is what is paid at 80% off

    def less_over(self, whole: Node, threshold: Fraction, off: Fraction) -> Node:
        """满300减50"""
        return apply("-", whole, off if self._evaluated(whole) >= threshold else Fraction(0))

    def repeated(self, times: Fraction, inner: Node, sign: str) -> Node | None:
        """7个8相加"""
        return apply("*" if sign == "+" else "^", inner, times) if sign in ("+", "*") else None

    def shared(self, left: Node, right: Node) -> Node:
        return apply("÷", left, right)

    def rank(self, nth: int, number: Fraction = Fraction(0)) -> Fraction | None:
        """Forty-second, and two hundredth."""
        if nth >= 100:
            return (number or ONE) * nth
        return number + nth if number % (10 if nth < 10 else 100) == 0 else None

    def undone(self, part: Node, rate: Node) -> Node:
        return apply("÷", part, rate)

    def gap(self, left: Node, right: Node) -> Node:
        return apply("abs", apply("-", left, right))

    def to_places(self, inner: Node, places: Fraction | int) -> Node:
        return apply("round", inner, Fraction(places))

    def to_digits(self, inner: Node, digits: Fraction) -> Node | None:
        return apply("significant", inner, digits) if digits > 0 else None

    # Questions

    def value(self, expression: Node) -> Candidate | None:
        bare = operand(expression) if is_a(expression, "neg", "()") else expression
        if isinstance(bare, Fraction | str) or (is_a(bare, "%", "°") and isinstance(operand(bare), Fraction)):
            return None  # a number on its own asks nothing
        number = self._evaluated(expression)
        if is_a(expression, "round", "significant"):
            return self._rounded(expression, number)
        if is_percentage(expression):
            return self._reply(f"{echo(expression)} {equals(number * 100)}%", number)
        return self._result(echo(expression), number)

    def numeral(self, expression: Node) -> Candidate | None:
        number = self._evaluated(expression)
        if isinstance(expression, Fraction) and figure(number) in re.findall(r"-?[\d.]+", self._question.text):
            return None  # "404是多少" is not about the number
        return self._reply(_in_full(number).removeprefix("= "), number)

    def ordinal(self, expression: Fraction) -> Candidate:
        return self._reply(figure(expression), expression)

    def in_form(self, expression: Node, form: str) -> Candidate | None:
        number = self._evaluated(expression)
        written: str | None
        if form == "percent":
            written = f"{equals(number * 100)}%"
        elif form == "scientific":
            written = f"{equals(number)[0]} {scientific(number)}"
        elif form == "fraction":
            written = None if isinstance(number, float) else f"= {number}"
        else:
            written = equals(number)
        return self._reply(f"{echo(expression)} {written}", number) if written else None

    def as_fraction(self, expression: Node) -> Candidate | None:
        return self.in_form(expression, "fraction")

    def as_percent(self, expression: Node) -> Candidate | None:
        return self.in_form(expression, "percent")

    def share(self, part: Node, whole: Node) -> Candidate:
        return self._percentage(apply("÷", part, whole))

    def multiple(self, part: Node, whole: Node) -> Candidate:
        ratio = apply("÷", part, whole)
        return self._result(echo(ratio), self._evaluated(ratio), money=False)

    def fraction_of(self, part: Node, whole: Node) -> Candidate | None:
        return self.as_fraction(apply("÷", part, whole))

    def discount_given(self, part: Node, whole: Node) -> Candidate:
        ratio = self._evaluated(apply("÷", part, whole))
        text = self.say("tools.discount", sum=echo(apply("÷", part, whole)), tenths=figure(ratio * 10, 3))
        return reply(text, amount(ratio))

    def change(self, old: Node, new: Node, sign: str) -> Candidate:
        return self._percentage(apply("÷", apply("-", *((new, old) if sign == "+" else (old, new))), old))

    def change_by(self, old: Node, new: Node, sign: str) -> Candidate | None:
        return self.value(apply("-", *((new, old) if sign == "+" else (old, new))))

    def quotient(self, left: Node, right: Node) -> Candidate:
        whole, rest = (
            self._evaluated(apply("floor", apply("÷", left, right))),
            self._evaluated(apply("mod", left, right)),
        )
        text = self.say("tools.quotient", sum=echo(apply("÷", left, right)), whole=figure(whole), rest=figure(rest))
        return reply(text, amount(whole))

    def holds(self, left: Node, relation: str, right: Node) -> Candidate:
        holds = RELATIONS[relation](self._evaluated(apply("-", left, right)), 0)
        text = self.say("tools.yes" if holds else "tools.no", fact=self._comparison(left, right))
        return reply(text, verdict(holds))

    def compare(self, left: Node, right: Node, relation: str) -> Candidate:
        if not RELATIONS[relation](self._evaluated(apply("-", left, right)), 0):
            left, right = right, left
        return reply(self._comparison(left, right), amount(self._evaluated(left)))

    def _comparison(self, left: Node, right: Node) -> str:
        difference = self._evaluated(apply("-", left, right))
        return f"{echo(left)} {'>' if difference > 0 else '<' if difference else '='} {echo(right)}"

    def _evaluated(self, expression: Node) -> Number:
        try:
            return evaluate(expression)
        except Undefined as reason:
            raise Impossible(self.say(f"tools.{reason}")) from None

    def _percentage(self, ratio: Node) -> Candidate:
        number = self._evaluated(ratio)
        return self._reply(f"{echo(ratio)} {equals(number * 100, 6)}%", number)

    def _rounded(self, expression: Node, number: Number) -> Candidate:
        unrounded = self._evaluated(operand(expression))
        places = operand(expression, -1) if is_a(expression, "round") else 0
        places = int(places) if isinstance(places, Fraction) and places is not operand(expression) else 0
        shown = fixed(number, places) if places > 0 else figure(number)
        if isinstance(unrounded, float) and len(shown.replace(".", "").lstrip("-0")) > FLOAT_DIGITS - 1:
            raise Impossible(self.say("tools.too_precise", digits=FLOAT_DIGITS - 1))
        return self._reply(f"{echo(operand(expression))} {'=' if number == unrounded else '≈'} {shown}", number)

    def _result(self, written: str, number: Number, *, money: bool = True) -> Candidate:
        prices = _prices(self._question) if money else []
        if not prices:
            long = isinstance(number, Fraction) and number.denominator == 1 and not is_exact(number)
            return self._reply(f"{written} {_in_full(number, written)}", number, [str(number)] if long else [])
        currency = prices[0][1]
        text = f"{written} {equals(number)} {lexicon('tools', self.language)['currencies'].get(currency, currency)}"
        return reply(text, amount(number) | {"currency": currency}, memo={"result": str(number)})

    def _reply(self, text: str, number: Number, steps: list[str] | None = None) -> Candidate:
        return reply(text, amount(number), steps=steps or (), memo={"result": str(number)})


def _in_full(number: Number, written: str = "") -> str:
    """`= 11/12 ≈ 0.916666666667`."""
    plain = isinstance(number, Fraction) and not is_exact(number) and ONE < number.denominator <= PLAIN_DENOMINATOR
    fraction = f"= {number} " if plain and len(str(number)) < MOST_DIGITS and str(number) != written else ""
    return fraction + equals(number)


@hookimpl
def brain_tools() -> list[Tool]:
    return [Arithmetic()]
