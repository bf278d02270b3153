"""Which words belong to which number, and what they say that it is."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import pairwise

from brain.columns.formula.layout import Layout, Mention
from brain.core.question import Span
from brain.language.lexicon import lexicon, words
from brain.maths.book import FormulaBook
from brain.maths.problem import Option
from brain.maths.quantity import Quantity
from brain.maths.units import Unit, multiply, unit

NAMED = 0.7  # a name this loud rules out whatever it is not a name of
HINT, BODY = 0.7, 1.0  # what a hint and a word for a body are worth, where a name is worth 1
NEXT_TO = 3  # tokens
BODY_REACH = 7
FADING = 0.03  # for each token between a word and its number
SYMBOL, IMPLIED = 0.8, 0.9
SAME_GROUP = 0.8  # a body named for the number beside this one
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


def attach(mentions: list[Mention], numbers: list[Number], layout: Layout) -> dict[Mention, Number]:
    """Give each word to the number that it describes, if any: 宽100高200, but 10 ft long 2 ft wide."""
    owners: dict[Mention, Number] = {}
    for mention in mentions:
        near = [number for number in numbers if number.clause == mention.clause]
        before = next((n for n in reversed(near) if n.span.end <= mention.start), None)
        after = next((n for n in near if n.span.start >= mention.end), None)
        follows = before if before and before.fits(mention) and distance(mention, before, layout) <= 2 else None
        leads = after if after and after.fits(mention) else None
        if follows and not follows.bare and not mention.is_name and layout.only_leads(mention):
            follows = None
        if follows and leads and layout.joins(follows.span.end, mention.start):
            follows = None
        if follows and leads:
            far = distance(mention, leads, layout) > NEXT_TO
            joined = layout.joins(mention.end, leads.span.start)
            named_already = any(owner is follows and m.is_name >= mention.is_name for m, owner in owners.items())
            trailed = any(0 <= m.start - leads.span.end <= 1 and leads.fits(m) for m in mentions)
            if joined or layout.modifies(follows.span, mention) or (not named_already and (far or trailed)):
                leads = None
        if owner := leads or follows:
            owners[mention] = owner
    return owners


def _are_paired(one: Mention, other: Mention, layout: Layout) -> bool:
    """ "R1与R2" describes no one number."""
    is_adjacent = one.word.is_of_a_body and other.word.is_of_a_body and layout.gap(one.end, other.start) == 1
    return is_adjacent and layout.between(one.end, other.start)[0] in words("formulas", "listing")


def distance(mention: Mention, number: Number, layout: Layout) -> int:
    span = number.span
    return layout.gap(mention.end, span.start) if mention.end <= span.start else layout.gap(span.end, mention.start)


def listen(mentions: list[Mention], numbers: list[Number], layout: Layout) -> None:
    """Let each number hear the words around it, the nearer the louder."""
    paired = [mention for pair in pairwise(mentions) if _are_paired(*pair, layout) for mention in pair]
    mentions = [mention for mention in mentions if mention not in paired]
    owners = attach(mentions, numbers, layout)
    for number in numbers:
        number.owns = sorted(
            (m for m, owner in owners.items() if owner is number), key=lambda m: distance(m, number, layout)
        )
        _hear_own(number, layout)
        for mention in mentions:
            if (owner := owners.get(mention)) is None and number.fits(mention):
                number.hear(mention, FURTHER if mention.clause == number.clause else ELSEWHERE)
            elif owner is None and _names_outright(mention, number, layout):
                elsewhere = any(other.clause == number.clause and other.fits(mention) for other in numbers)
                number.misnamed = None if elsewhere else mention
            elif owner and owner is not number and mention.is_name and owner.dimensions == number.dimensions:
                number.hear(mention, ELSEWHERE, as_hint=False)
    for at, (one, other) in enumerate(pairwise(numbers), start=1):
        if one.clause == other.clause:
            _share_bodies(one, other, layout, is_another=any(n.dimensions == other.dimensions for n in numbers[:at]))
        _pass_on(one, other, layout)
    for one, other in reversed(list(pairwise(numbers))):
        if one.clause == other.clause and layout.gap(one.span.end, other.span.start) <= 1:
            _share_bodies(other, one, layout)


def _hear_own(number: Number, layout: Layout) -> None:
    named = stated = False
    # In 柴油抽水机把180m³的水, the noun after the number outweighs the one before.
    described = any(m.word.rows and not m.word.bodies and m.start >= number.span.end for m in number.owns)
    for mention in number.owns:
        gap = distance(mention, number, layout)
        outspoken = gap > 1 and (named if mention.is_name else stated and mention.word.is_of_a_state)
        if mention.word.is_of_a_body and not mention.is_name and (gap > BODY_REACH or (described and gap > 1)):
            number.hear(mention, ELSEWHERE)  # 氢气动力试验汽车的质量 is not the hydrogen's
            continue
        number.hear(mention, max(FURTHER, (1 - FADING * gap) * (FURTHER if outspoken else 1)))
        named, stated = named or mention.is_name, stated or mention.word.is_of_a_state
    if word := number.book.vocabulary.symbols.get(layout.symbol_before(number.span.start)):
        number.hear(Mention(number.span.start, number.span.start, number.clause, word, is_name=True), SYMBOL)


def _names_outright(mention: Mention, number: Number, layout: Layout) -> bool:
    if not mention.is_name or mention.end - mention.start < 2 or mention.end > number.span.start:
        return False
    has_a_unit = all(quantity.unit.dimension for quantity in mention.word.names)
    return has_a_unit and all(number.dimensions) and not number.names and layout.equates(mention.end, number.span.start)


def _pass_on(one: Number, following: Number, layout: Layout) -> None:
    """In "resistors of 10 Ω, 22 Ω and 47 Ω" and "温度从20℃到80℃", one name serves them all."""
    gap = layout.gap(one.span.end, following.span.start)
    if max(following.names.values(), default=0) > FURTHER or one.dimensions != following.dimensions:
        return
    listed = gap <= 1 and not following.owns and (one.clause == following.clause or one.bare is not None)
    if listed:
        following.hints = one.hints | following.hints
        following.own |= one.own & one.hints.keys()
    if gap <= 1 or (one.clause == following.clause and gap <= 2 * NEXT_TO):
        for quantity, weight in one.names.items():
            if following.admits(quantity) and quantity.kind != "difference":
                following.names[quantity] = max(
                    following.names.get(quantity, 0),
                    weight * (0.95 if listed else 0.65 if one.clause == following.clause else FURTHER * 0.8),
                )
                following.own |= {quantity} & one.own if listed or one.clause == following.clause else set()


def _share_bodies(speaker: Number, hearer: Number, layout: Layout, *, is_another: bool = False) -> None:
    """A body that is named once holds for the numbers around it: 热侧120℃进70℃出. A state does not."""
    if any(mention.word.is_of_a_body for mention in hearer.owns):
        return
    first, second = sorted([speaker.span, hearer.span], key=lambda span: span.start)
    if layout.joins(first.end, second.start) or layout.gap(first.end, second.start) > BODY_REACH:
        return
    for mention in speaker.owns:
        # In 1kg、90℃的铝块放入2kg…, a second mass after the noun is another body's.
        closes_its_group = is_another and speaker.span.end <= mention.start < hearer.span.start
        is_a_symbol = layout.question.folded[mention.end - 1].isdigit()  # R2 is one part, and no heading
        if mention.word.is_of_a_body and hearer.fits(mention) and not (closes_its_group or is_a_symbol):
            hearer.hear(mention, SAME_GROUP, as_name=False)
