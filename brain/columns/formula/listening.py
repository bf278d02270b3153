"""Which words belong to which number, and how loudly it hears each."""

from itertools import pairwise

from brain.columns.formula.evidence import ELSEWHERE, FURTHER, Number
from brain.columns.formula.layout import Layout, Mention
from brain.language.lexicon import words

NEXT_TO = 3  # tokens
BODY_REACH = 7
FADING = 0.03  # for each token between a word and its number
SAME_GROUP = 0.8  # a body named for the number beside this one
SYMBOL = 0.8
IN_A_LIST, IN_THE_CLAUSE, NEXT_DOOR = 0.95, 0.65, 0.4  # what is left of a name that passes on to the next number


def attach(mentions: list[Mention], numbers: list[Number], layout: Layout) -> dict[Mention, Number]:
    """Give each word to the number that it describes, if any: 宽100高200, but 10 ft long 2 ft wide."""
    owners: dict[Mention, Number] = {}
    for mention in mentions:
        near = [number for number in numbers if number.clause == mention.clause]
        before = next((n for n in reversed(near) if n.span.end <= mention.start), None)
        after = next((n for n in near if n.span.start >= mention.end), None)
        is_a_body = mention.word.is_of_a_body and not mention.is_name
        reach = NEXT_TO if is_a_body and before and layout.is_attributive(before.span) else NEXT_TO - 1  # 5Ω的电阻R1
        follows = before if before and before.fits(mention) and distance(mention, before, layout) <= reach else None
        leads = after if after and after.fits(mention) else None
        if leads and is_a_body and any(mention.end <= at < leads.span.start for at in layout.decisive_places):
            leads = None  # R2串联在8V的电源上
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
                is_near = mention.clause == number.clause and (mention.is_name or not mention.word.is_of_a_body)
                number.hear(mention, FURTHER if is_near else ELSEWHERE)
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
    if mention.word.enables:  # 投入 is an investment, but a block may be 投入 water too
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
                    weight * (IN_A_LIST if listed else IN_THE_CLAUSE if one.clause == following.clause else NEXT_DOOR),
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
