"""Which words name what is asked: the heads of the asking phrase."""

from collections.abc import Mapping

from brain.columns.formula.evidence import Number
from brain.columns.formula.layout import Layout, Mention
from brain.columns.formula.listening import NEXT_TO, distance
from brain.language.tokens import Match
from brain.maths.units import Unit

LONGEST_PHRASE = 7  # tokens from 多少 to the end of the noun that it asks about


def free_names(mentions: list[Mention], owners: Mapping[Mention, Number], layout: Layout) -> list[Mention]:
    """The names that no number has taken, and that may therefore be what is asked."""
    text = layout.question.folded
    names = [m for m in mentions if m.is_name and not (m.end - m.start == 1 and text[m.start].isascii())]
    free = [name for name in names if _is_free(name, owners, layout) or _is_asked_outright(name, layout)]
    if free or layout.question.language != "en":
        return free
    marks = layout.marks["asking"]  # "effective rate of 18% APR", "what is the present value of $500 a year"
    return [name for name in names[:1] if not marks or 0 < layout.gap(marks[-1].start, name.start) <= NEXT_TO + 1]


def heads_among(here: list[Mention], mark: Match[str] | None, unit_end: int | None, layout: Layout) -> list[Mention]:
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
    return [*(m for m in before[-1:] if not own or layout.gap(m.end, mark.start) <= NEXT_TO), *own] or after[:1]


def hint_beside(
    mark: Match[str], end: int, mentions: list[Mention], units: list[Unit], layout: Layout
) -> list[Mention]:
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


def hints_before_the_numbers(mark: Match[str], mentions: list[Mention], layout: Layout) -> list[Mention]:
    """The hints of "how much must I put in today to have $500", short of those that touch the number."""
    clause = layout.clause(mark.start)
    end = min([layout.clause_end(clause), *(span.start for span in layout.numbers if span.start >= mark.end)])
    is_followed = end < layout.clause_end(clause)
    hints = [m for m in mentions if m.start >= mark.end and m.word.hints and layout.gap(m.end, end) > 1]
    return hints if is_followed else []


def scattered_name(heads: list[Mention], clause: int, layout: Layout) -> Mention | None:
    """A longer name that takes in the head: in 平均每个核子结合能 that is not the binding energy, but its share."""
    found = []
    for match, parts in layout.book.vocabulary.scattered.find(layout.tokens_of(clause)):
        name = Mention(match.start, match.end, clause, match.meanings[0], is_name=True)
        takes_in_the_heads = all(h.is_name and name.overlaps(h) and h.word.means != name.word.means for h in heads)
        if takes_in_the_heads and not _cuts_something_up(name, parts, layout):
            found.append((len(parts), name))
    return max(found, key=lambda pair: pair[0])[1] if found else None


def _cuts_something_up(name: Mention, parts: frozenset[str], layout: Layout) -> bool:
    """A scattered name may join words, but every word, mark or number in its way has to be part of it."""
    crossed = [m for m in layout.mentions if (m.is_name or m.word.bodies) and name.overlaps(m)]
    in_the_way = [(m.start, m.end) for m in crossed if m.word is name.word or m.word.means != name.word.means]
    in_the_way += [(m.start, m.end) for m in layout.marks["asking"] if name.start < m.start < name.end]
    in_the_way += [(span.start, span.end) for span in layout.numbers if name.start <= span.start < name.end]
    return not all(parts > set(layout.between(*place)) for place in in_the_way)


def asked_symbol(layout: Layout) -> Mention | None:
    """The k of "k是多少" or of "k?"."""
    text = layout.question.folded
    ends = [mark.start for mark in layout.marks["asking"][-1:]]
    if text.rstrip().endswith("?") or layout.marks["demanding"]:
        ends.append(len(text.rstrip("?。. ")))
    for end in ends:
        symbol = layout.symbol_before(end)
        start = text.rfind(symbol, 0, end)
        is_named = any(m.is_name and 0 <= start - m.end <= 1 for m in layout.mentions)  # 电能E
        if (word := layout.book.vocabulary.symbols.get(symbol)) and not (is_named or layout.is_taken(start)):
            return Mention(start, start + len(symbol), layout.clause(start), word.as_name, is_name=True)
    return None


def _first_noun(mentions: list[Mention], layout: Layout) -> list[Mention]:
    """Of "pipe flow velocity", the last word."""
    head = mentions[0]
    for mention in mentions[1:]:
        head = head if layout.gap(head.end, mention.start) else mention
    return [head]


def _is_free(mention: Mention, owners: Mapping[Mention, Number], layout: Layout) -> bool:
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
