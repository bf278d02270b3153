"""Finding what a question asks for."""

from collections.abc import Sequence
from dataclasses import dataclass

from brain.columns.formula.evidence import ELSEWHERE, FURTHER, Evidence, Number, attach, distance
from brain.columns.formula.layout import Layout, Mention
from brain.core.question import Span
from brain.language.lexicon import words
from brain.language.tokens import Match
from brain.maths.quantity import Quantity
from brain.maths.units import Unit, unit

LONGEST_PHRASE = 7  # tokens from 多少 to the end of the noun that it asks about


@dataclass(frozen=True)
class Asking:
    """The place where the question asks, and what is said there."""

    start: int
    clause: int
    heads: Sequence[Mention]  # the words that name what is asked
    evidence: Evidence
    units: Sequence[Unit]  # the readings of the unit asked for
    is_marked: bool  # by a word such as 多少 or "what"
    earlier: Mention | None = None  # something else that is asked for in the same breath: "A和B是多少"
    is_named: bool = True  # by more than a stray character
    is_firm: bool = False  # a name in that very place leaves no doubt of what is asked, as 多远, 长 and 输出 do

    def admits(self, quantity: Quantity) -> bool:
        return not quantity.many and (not self.units or any(map(quantity.accepts, self.units)))


def find_asking(layout: Layout, numbers: list[Number]) -> Asking:
    mentions = [mention for mention in layout.mentions if not mention.dismissed]
    owners = attach(mentions, numbers, layout)
    names = [
        m for m in mentions if m.is_name and not (m.end - m.start == 1 and layout.question.folded[m.start].isascii())
    ]
    free = [m for m in names if _is_free(m, owners, layout) or _is_asked_outright(m, layout)]
    if symbol := _asked_symbol(layout):
        free, mentions = [*free, symbol], [*mentions, symbol]
    if not free and not layout.marks["asking"] and layout.question.language == "en":
        free = names[:1]  # "effective rate of 18% APR"
    clause, mark = _asking_place(layout, free)
    asked = [span for span in layout.asked_units if layout.clause(span.start) == clause or _stands_last(span, layout)][
        -1:
    ]
    units = [unit(reading.unit) for span in asked for reading in span.readings]
    if units:
        free = [mention for mention in free if any(q.accepts(one) for q in mention.word.names for one in units)]

    here = [mention for mention in free if mention.clause == clause]
    heads = _heads(here, mark, asked[0].end if asked else None, layout)
    if (
        mark and layout.question.language == "zh" and all(layout.gap(h.end, mark.start) > 3 for h in heads)
    ):  # 需要多少汽油
        around = [m for m in mentions if m.clause == clause and not (heads and m.word.is_of_a_state)]
        heads = _beside(mark, asked[0].end if asked else mark.end, around, units, layout) or heads
    if not heads and mark:  # "the outlet temperature, how much is it"
        heads = [m for m in free if 0 < clause - m.clause <= 2 and layout.ends_clause(m) and m not in owners][-1:]
    if fuller := _scattered_name(heads, clause, layout):
        heads, mentions = [fuller], [*(m for m in mentions if not fuller.overlaps(m)), fuller]
    if not heads and mark:
        heads = _before_the_numbers(mark, mentions, layout)
    start = min(head.start for head in heads) if heads else mark.start if mark else len(layout.question.text)
    evidence = _listen(mentions, heads, clause, owners, start, layout)
    is_firm = any(head.clause == clause and _is_a_full_name(head, mark) for head in heads)
    is_named = any(
        head.word.means
        and (head.end - head.start > 1 or head is symbol or (mark and layout.gap(head.end, mark.start) <= 1))
        for head in heads
    )
    earlier = _conjoined(heads, here, layout)
    return Asking(start, clause, heads, evidence, units, bool(mark or asked), earlier, is_named, is_firm)


def _scattered_name(heads: list[Mention], clause: int, layout: Layout) -> Mention | None:
    """A longer name that takes in the head: in 平均每个核子结合能 that is not the binding energy, but its share."""
    found = []
    for match, parts in layout.book.vocabulary.scattered.find(layout.tokens_of(clause)):
        name = Mention(match.start, match.end, clause, match.meanings[0], is_name=True)
        crossed = [m for m in layout.mentions if (m.is_name or m.word.bodies) and name.overlaps(m)]
        if (
            all(head.is_name and name.overlaps(head) and head.word.means != name.word.means for head in heads)
            and all(parts > set(layout.between(m.start, m.end)) or m.word.means == name.word.means for m in crossed)
            and all(
                parts > set(layout.between(m.start, m.end))
                for m in layout.marks["asking"]
                if name.start < m.start < name.end
            )
            and not any(m.word is name.word for m in crossed)
            and not any(name.start <= span.start < name.end for span in layout.numbers)
        ):
            found.append((len(parts), name))
    return max(found, key=lambda pair: pair[0])[1] if found else None


def _before_the_numbers(mark: Match[str], mentions: list[Mention], layout: Layout) -> list[Mention]:
    """The hints of "how much must I put in today to have $500", short of those that touch the number."""
    clause = layout.clause(mark.start)
    end = min([layout.clause_end(clause), *(span.start for span in layout.numbers if span.start >= mark.end)])
    is_followed = end < layout.clause_end(clause)
    hints = [m for m in mentions if m.start >= mark.end and m.word.hints and layout.gap(m.end, end) > 1]
    return hints if is_followed else []


def _is_a_full_name(head: Mention, mark: Match[str] | None) -> bool:
    is_the_mark = mark and head.start < mark.end and mark.start < head.end
    return head.is_name and head.end - head.start > 1 and not is_the_mark and not head.word.bodies


def _asked_symbol(layout: Layout) -> Mention | None:
    """The k of "k是多少" or of "k?"."""
    text, marks = layout.question.folded, layout.marks
    ends = [mark.start for mark in marks["asking"][-1:]] + (
        [len(text.rstrip("?。. "))] if text.rstrip().endswith("?") or marks["demanding"] else []
    )
    for end in ends:
        symbol = layout.symbol_before(end)
        start = text.rfind(symbol, 0, end)
        is_named = any(m.is_name and 0 <= start - m.end <= 1 for m in layout.mentions)  # 电能E
        if (word := layout.book.vocabulary.symbols.get(symbol)) and not (is_named or layout.is_taken(start)):
            return Mention(start, start + len(symbol), layout.clause(start), word.as_name, is_name=True)
    return None


def asking_for(mention: Mention, after: Asking, layout: Layout) -> Asking:
    """The first of two things that are asked for together."""
    before = [other for other in layout.mentions if other.clause == mention.clause and other.end <= mention.end]
    evidence = _listen(before, [mention], mention.clause, {}, mention.start, layout)
    return Asking(mention.start, mention.clause, [mention, *after.heads], evidence, [], after.is_marked)


def single_out(numbers: list[Number], asking: Asking, layout: Layout) -> list[Number]:
    """In "10k和4.7k分压，4.7k上的电压", the repeated number is no input: it says which of two parts is asked about."""
    this, that = words("formulas", "parts")
    parts = [number for number in numbers if number.unit.dimension == unit("ohm").dimension]
    if len(parts) != 3 or parts[2].clause != asking.clause or parts[0].measures[0] == parts[1].measures[0]:
        return numbers
    for asked, other in (parts[:2], parts[1::-1]):
        if asked.measures[0] == parts[2].measures[0]:
            asked.hear_as_if(this)
            other.hear_as_if(that)
            asking.evidence.hear_as_if(this)
            return [number for number in numbers if number is not parts[2]]
    return numbers


def _listen(
    mentions: list[Mention], heads: list[Mention], clause: int, owners: dict[Mention, Number], at: int, layout: Layout
) -> Evidence:
    evidence = Evidence(layout.book)
    for mention in mentions:
        if mention in heads:
            evidence.hear(mention, 1.0)
        elif mention.clause == clause and (mention not in owners or layout.gap(mention.end, at) <= 1):
            gap = layout.gap(mention.end, at) if mention.end <= at else layout.gap(at, mention.start)
            evidence.hear(mention, max(FURTHER, 1 - 0.04 * gap), as_name=False)
            evidence.hear(mention, FURTHER)
        elif mention.is_name and all(
            head.word.is_of_a_state for head in heads
        ):  # "the dose rate at 1 m is 400 µSv/h; what is it at 5 m?"
            evidence.hear(mention, 0.4)
        elif (
            mention not in owners or (clause - mention.clause == 1 and mention.word.is_of_a_body)
        ) and not mention.word.is_of_a_state:
            evidence.hear(mention, ELSEWHERE, as_name=False)
    return evidence


def _stands_last(span: Span, layout: Layout) -> bool:
    """As in "the current, in mA"."""
    return not layout.question.folded[span.end :].strip(" ?.。") and not layout.is_bracketed(span.start)


def _is_free(mention: Mention, owners: dict[Mention, Number], layout: Layout) -> bool:
    """A name is taken by its number unless another name is nearer to it: "diameter of a wheel of radius 30 cm"."""
    if (owner := owners.get(mention)) is None:
        return True
    gap = distance(mention, owner, layout)
    rivals = [other for other, number in owners.items() if number is owner and other.is_name and other is not mention]
    return gap > 0 and any(
        distance(other, owner, layout) < gap and layout.gap(mention.end, other.start) for other in rivals
    )


def _is_asked_outright(mention: Mention, layout: Layout) -> bool:
    """In "220Ω的等效电阻是多少" the name follows a number that it fits, yet it is what is asked."""
    if layout.question.folded[mention.end :].strip() == "?":
        return True
    for mark in layout.marks["asking"]:
        start, end = (mention.end, mark.start) if mention.end <= mark.start else (mark.end, mention.start)
        if layout.clause(mark.start) == mention.clause and layout.gap(start, end) <= 2:
            stated = mention.start > mark.start and any(layout.equates(mention.end, n.start) for n in layout.numbers)
            if not stated and not any(start <= number.start < end for number in layout.numbers):
                return True
    return False


def _asking_place(layout: Layout, free: list[Mention]) -> tuple[int, Match[str] | None]:
    """The last clause that asks. After 求 that may be a later one, past more givens."""
    names = [mention for mention in free if not layout.is_bracketed(mention.start)] or free
    mark = layout.marks["asking"][-1] if layout.marks["asking"] else None
    demand = next((d for d in reversed(layout.marks["demanding"]) if any(m.start >= d.end for m in names)), None)
    if mark and not (demand and demand.start > mark.start):
        return layout.clause(mark.start), mark
    names = [mention for mention in names if not demand or mention.start >= demand.end]
    queried = [m for m in names if layout.question.folded.startswith("?", layout.clause_end(m.clause))]
    closing = [mention for mention in names if layout.ends_clause(mention)]
    if layout.question.language == "zh":
        chosen = (closing or queried or names)[-1:]
    elif demand:
        return names[0].clause, demand
    else:
        chosen = queried[-1:] or [m for m in closing if not layout.question.folded[m.end :].strip(" .?")] or names[:1]
    if chosen:
        return chosen[0].clause, None
    return (layout.clause(layout.asked_units[-1].start), None) if layout.asked_units else (-1, None)


def _heads(here: list[Mention], mark: Match[str] | None, unit_end: int | None, layout: Layout) -> list[Mention]:
    """Chinese puts the head of a phrase last, before 多少 or after it; English puts it first."""
    if not here:
        return []
    english = layout.question.language == "en"
    if mark is None:
        after_numbers = any(
            n.start < here[0].start and layout.clause(n.start) == here[0].clause for n in layout.numbers
        )
        return _first_noun(here, layout) if english and not after_numbers else here[-1:]
    own = [mention for mention in here if mention.start < mark.end and mention.end > mark.start]  # 多久, how far
    after = [mention for mention in here if mention.start >= mark.end]
    before = [mention for mention in here if mention.end <= mark.start]
    if english:
        follows = after and (not own or not layout.gap(mark.end, after[0].start))
        return [*(_first_noun(after, layout) if follows else []), *own] or before[-1:]
    phrase = [mention for mention in after if layout.gap(unit_end or mark.end, mention.end) <= LONGEST_PHRASE]
    if phrase and layout.ends_clause(phrase[-1]):
        return phrase[-1:]
    if phrase and layout.gap(unit_end or mark.end, phrase[0].start) <= 1:
        return phrase[:1]
    return [*(m for m in before[-1:] if not own or layout.gap(m.end, mark.start) <= 3), *own] or after[:1]


def _beside(mark: Match[str], end: int, mentions: list[Mention], units: list[Unit], layout: Layout) -> list[Mention]:
    """A word right beside 多少 that is no name, but says what is asked all the same."""
    suited = [
        m for m in mentions if not units or any(q.accepts(one) for q in m.word.hints | m.word.bodies for one in units)
    ]
    after = [
        m
        for m in suited
        if not m.is_name and m.start >= end and layout.gap(end, m.start) <= 2 and not m.word.is_of_a_state
    ]
    return after[:1] or [
        m for m in suited if not m.is_name and m.end <= mark.start and not layout.gap(m.end, mark.start)
    ]


def _first_noun(mentions: list[Mention], layout: Layout) -> list[Mention]:
    """Of "pipe flow velocity", the last word."""
    head = mentions[0]
    for mention in mentions[1:]:
        head = head if layout.gap(head.end, mention.start) else mention
    return [head]


def _conjoined(heads: list[Mention], here: list[Mention], layout: Layout) -> Mention | None:
    for joint in layout.marks["joining"] if heads else ():
        first = next((m for m in here if m.end <= joint.start and layout.gap(m.end, joint.start) <= 2), None)
        if first and first not in heads and joint.end <= heads[0].start:
            return first
    return None
