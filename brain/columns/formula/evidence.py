"""What the words around a number, or around the asking, say that it is."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field

from brain.columns.formula.layout import Layout, Mention
from brain.core.question import Span
from brain.language.lexicon import lexicon
from brain.maths.book import FormulaBook
from brain.maths.problem import Option
from brain.maths.quantity import Quantity
from brain.maths.units import Unit, multiply, unit

NAMED = 0.7  # a name this loud rules out whatever it is not a name of
HINT, BODY = 0.7, 1.0  # what a hint and a word for a body are worth, where a name is worth 1
IMPLIED = 0.9
FURTHER = 0.5  # a name that has a nearer one in front of it, or that belongs to no number
ELSEWHERE = 0.25
LESSER_READING, DROPPED_RATE = 0.05, 0.25
MOST_UNMARKED_RATIO = 1.5  # 2500 with no percent sign is not 250,000%
OTHER_UNIT = 0.16  # the henry of 100n

Measure = tuple[float, Unit]


@dataclass(eq=False)
class Evidence:
    """How loudly names, hints and words for bodies speak for each quantity."""

    book: FormulaBook
    names: dict[Quantity, float] = field(default_factory=dict)
    hints: dict[Quantity, float] = field(default_factory=dict)
    bodies: dict[Quantity, float] = field(default_factory=dict)
    own: set[Quantity] = field(default_factory=set)  # heard from nearby, by a word that it did not merely inherit
    called: set[Quantity] = field(default_factory=set)  # and by a name, at that

    def score(self, quantity: Quantity) -> float:
        of_body = self.bodies.get(quantity, 0.0) * (HINT if quantity.is_a_state else BODY)
        return self.names.get(quantity, 0.0) + HINT * self.hints.get(quantity, 0.0) + of_body

    def of_state(self, quantity: Quantity) -> float:
        """The part of the score that comes from a word such as "from", "to" or "rated"."""
        is_soft = quantity.body and quantity.body.is_a_state
        return self.bodies.get(quantity, 0.0) * (HINT if quantity.is_a_state else BODY) if is_soft else 0.0

    def heard(self) -> list[Quantity]:
        return list({**self.names, **self.hints, **self.bodies})

    def hear(self, mention: Mention, weight: float, *, as_name: bool = True, as_hint: bool = True) -> None:
        word = mention.word
        self._take_in(self.names, word.names if mention.is_name and as_name else {}, weight)
        self._take_in(self.hints, word.hints if as_hint else {}, weight)
        self._take_in(self.bodies, word.bodies if as_hint else {}, weight)

    def hear_as_if(self, phrase: str) -> None:
        """Hear one of the packs' words that the question only implies."""
        if word := self.book.vocabulary.word(phrase):
            self.hear(Mention(0, 0, 0, word, is_name=True), IMPLIED)

    def admits(self, quantity: Quantity) -> bool:
        return True

    def _take_in(self, heard: dict[Quantity, float], meanings: Mapping[Quantity, float], weight: float) -> None:
        for quantity, fit in meanings.items():
            if self.admits(quantity):
                heard[quantity] = max(fit * weight, heard.get(quantity, 0.0))
                if weight >= FURTHER and fit == 1:
                    self.own.add(quantity)
                    if heard is self.names:
                        self.called.add(quantity)


class Number(Evidence):
    def __init__(self, span: Span, measures: list[Measure], layout: Layout, *, is_inferred: bool = False) -> None:
        """`measures` are its readings, likeliest first. One that `is_inferred` is not as it was written."""
        super().__init__(layout.book)
        self.span, self.measures, self.is_inferred = span, measures, is_inferred
        self.value, self.unit = measures[0]
        self.clause = layout.clause(span.start)
        self.dimensions = {measure.dimension for _, measure in measures}
        self.bare = next((number for number, measure in measures if not measure.name), None)
        self.is_a_base = False  # of a rate: the 一度 of 一度电6毛
        self.is_foreign = layout.has_unknown_label(span)  # 手续费2% is some rate, but none that the packs know
        self._layout = layout
        self.owns: list[Mention] = []
        self.misnamed: Mention | None = None  # a name right before it that its unit rules out: 电阻3公斤
        self._options: dict[Quantity, Option | None] = {}
        self._fits: dict[Mention, bool] = {}

    def reading_also(self, more: list[Measure]) -> "Number":
        return Number(self.span, [*self.measures, *more], self._layout, is_inferred=self.is_inferred)

    def taken_as(self, quantity: Quantity) -> Option | None:
        """Its value as that quantity, if its unit allows."""
        if self.bare is None and quantity.unit.dimension not in self.dimensions:
            return None
        if quantity not in self._options:
            option = self._take(quantity)
            self._options[quantity] = option._replace(is_assumed=True) if option and self.is_inferred else option
        return self._options[quantity]

    def option(self, quantity: Quantity) -> Option:
        """`taken_as`, for a quantity that is known to fit."""
        option = self.taken_as(quantity)
        assert option
        return option

    @property
    def is_named(self) -> bool:
        return max(self.names.values(), default=0.0) >= NAMED

    def admits(self, quantity: Quantity) -> bool:
        return self.taken_as(quantity) is not None

    def fits(self, mention: Mention) -> bool:
        word = mention.word
        if self.bare is None and self.dimensions.isdisjoint(word.dimensions):
            return False
        if mention not in self._fits:
            self._fits[mention] = any(
                map(self.taken_as, [*(word.names if mention.is_name else ()), *word.hints, *word.bodies])
            )
        return self._fits[mention]

    def _take(self, quantity: Quantity) -> Option | None:
        for rank, (number, measure) in enumerate(self.measures):
            if measure.name in lexicon("measures")["loose"] and (usual := self.book.vocabulary.bare.get(quantity)):
                measure = usual if usual.dimension == measure.dimension else measure
            if quantity.kind == "ratio" and not measure.name and abs(number) > MOST_UNMARKED_RATIO:
                continue
            if quantity.accepts(measure):
                drops_a_rate = (
                    measure.dimension and not measure.is_money and self.unit.name.startswith(f"{measure.name}/")
                )
                if drops_a_rate and multiply(measure.dimension, self.unit.dimension, -1) != unit("s").dimension:
                    continue  # 每小时2吨 may be the 2 t of one hour, but 每平方米800W is never the whole power
                cost = (
                    DROPPED_RATE
                    if drops_a_rate
                    else OTHER_UNIT
                    if rank and measure.name
                    else LESSER_READING * bool(rank)
                )
                return Option(quantity.to_si(number, measure), measure, cost, drops_a_rate=bool(drops_a_rate))
        if self.bare is None:
            return None
        if quantity.unit.dimension == unit("money").dimension:
            return Option(self.bare, unit("money"), 0.0)
        assumed = self.book.vocabulary.bare.get(quantity)
        if not assumed or self.bare < self.book.vocabulary.bare_from.get(quantity, -math.inf):
            return None
        return Option(quantity.to_si(self.bare, assumed), assumed, LESSER_READING, is_assumed=True, needs_word=True)
