"""Which words belong to which number, and what they say that it is."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from brain.columns.formula.layout import Layout, Mention
from brain.core.question import Span
from brain.maths.book import FormulaBook
from brain.maths.problem import Option
from brain.maths.quantity import Quantity
from brain.maths.units import Unit, unit

HINT = 0.7  # what a hint is worth, where a name is worth 1
NEXT_TO = 3  # tokens
FADING = 0.04  # for each token between a word and its number
FURTHER = 0.5  # a name that has a nearer one in front of it
ELSEWHERE = 0.25
LESSER_READING = 0.05


@dataclass(eq=False)
class Number:
    span: Span
    clause: int
    measures: list[tuple[float, Unit]]
    book: FormulaBook
    names: dict[Quantity, float] = field(default_factory=lambda: defaultdict(float))
    hints: dict[Quantity, float] = field(default_factory=lambda: defaultdict(float))
    owns: list[Mention] = field(default_factory=list)
    _options: dict[Quantity, Option | None] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.dimensions = {measure.dimension for _, measure in self.measures}
        self.is_bare = any(not measure.name for _, measure in self.measures)

    def taken_as(self, quantity: Quantity) -> Option | None:
        """Its value as that quantity, if its unit allows."""
        if quantity not in self._options:
            self._options[quantity] = (
                self._take(quantity) if self.is_bare or quantity.unit.dimension in self.dimensions else None
            )
        return self._options[quantity]

    def fits(self, mention: Mention) -> bool:
        word = mention.word
        if not self.is_bare and self.dimensions.isdisjoint(word.dimensions):
            return False
        return any(map(self.taken_as, word.names if mention.is_name else ())) or any(map(self.taken_as, word.hints))

    def evidence(self, quantity: Quantity) -> float:
        return self.names.get(quantity, 0.0) + HINT * self.hints.get(quantity, 0.0)

    def hear(self, mention: Mention, weight: float) -> None:
        for heard, table in (
            (self.names, mention.word.names if mention.is_name else {}),
            (self.hints, mention.word.hints),
        ):
            for quantity, fit in table.items():
                if fit * weight > heard.get(quantity, 0.0) and self.taken_as(quantity):
                    heard[quantity] = fit * weight

    def _take(self, quantity: Quantity) -> Option | None:
        for rank, (number, measure) in enumerate(self.measures):
            if quantity.accepts(measure):
                return Option(quantity.to_si(number, measure), measure, rank * LESSER_READING)
        bare = next((number for number, measure in self.measures if not measure.name), None)
        if bare is not None and quantity.unit.dimension == unit("money").dimension:
            return Option(bare, unit("money"), 0.0)
        if bare is not None and (assumed := self.book.vocabulary.bare.get(quantity)):
            return Option(quantity.to_si(bare, assumed), assumed, LESSER_READING, unit_assumed=True)
        return None


def read_numbers(layout: Layout, book: FormulaBook, extra_units: Sequence[Unit] = ()) -> list[Number]:
    """`extra_units` are those that a number without one may be in, as after "(单位mm)" or in a follow-up."""
    numbers = []
    for span in layout.numbers:
        if all(abs(reading.number) < 10**300 for reading in span.readings):
            measures = [(float(reading.number), unit(reading.unit)) for reading in span.readings]
            measures += [(measures[0][0], extra) for extra in extra_units if span.kind == "number"]
            numbers.append(Number(span, layout.clause(span.start), measures, book))
    return numbers


def attach(mentions: list[Mention], numbers: list[Number], layout: Layout) -> dict[Mention, Number]:
    """Give each word to the number that it describes, if any: 宽100高200, but 10 ft long 2 ft wide."""
    owners: dict[Mention, Number] = {}
    for mention in mentions:
        near = [number for number in numbers if number.clause == mention.clause]
        before = next((n for n in reversed(near) if n.span.end <= mention.start), None)
        after = next((n for n in near if n.span.start >= mention.end), None)
        follows = (
            before if before and before.fits(mention) and layout.gap(before.span.end, mention.start) <= 2 else None
        )
        leads = after if after and after.fits(mention) else None
        if follows and leads:
            far = layout.gap(mention.end, leads.span.start) > NEXT_TO
            named_already = any(owner is follows for owner in owners.values())
            trailed = any(0 <= m.start - leads.span.end <= 1 and leads.fits(m) for m in mentions)
            leads = None if not named_already and (far or trailed) else leads
        if owner := leads or follows:
            owners[mention] = owner
    return owners


def listen(mentions: list[Mention], numbers: list[Number], layout: Layout) -> None:
    """Let each number hear the words around it, the nearer the louder."""
    owners = attach(mentions, numbers, layout)
    for number in numbers:
        span = number.span
        number.owns = [mention for mention, owner in owners.items() if owner is number]
        gaps = {
            m: layout.gap(m.end, span.start) if m.end <= span.start else layout.gap(span.end, m.start)
            for m in number.owns
        }
        named = False
        for mention in sorted(number.owns, key=lambda m: (m.start > span.start and gaps[m] > 0, gaps[m])):
            weight = max(FURTHER, 1 - FADING * gaps[mention])
            number.hear(mention, weight * (FURTHER if named and mention.is_name and gaps[mention] > 1 else 1))
            named |= mention.is_name
        if word := number.book.vocabulary.symbols.get(layout.symbol_before(span)):
            number.hear(Mention(span.start, span.start, number.clause, word, is_name=False), 0.8)
        for mention in mentions:
            owner = owners.get(mention)
            if owner is number or not number.fits(mention):
                continue
            if owner is None:
                number.hear(mention, FURTHER if mention.clause == number.clause else ELSEWHERE)
            elif mention.is_name and mention.end <= span.start and number.clause - mention.clause <= 1 and not named:
                number.hear(mention, FURTHER)  # "resistors of 10 Ω and 20 Ω"
