"""Telling a problem from talk that happens to hold a number, as 迟到十分钟扣多少钱 does."""

from brain.columns.formula.layout import Layout

MOSTLY_STRANGE, PARTLY_STRANGE = 0.5, 0.3  # shares of a question's words that no pack knows


def is_talk(layout: Layout) -> bool:
    """Whether it is about something else, though a formula may fit: a lone number, or the 三 of 三角牌."""
    numbers, share = layout.numbers, _strange_share(layout)
    may_be_bare = any(not reading.unit for span in numbers for reading in span.readings)
    is_a_word = may_be_bare and len(numbers) <= 2 and _all_spelt(layout)
    return bool(share and is_a_word) or (len(numbers) == 1 and share >= MOSTLY_STRANGE)


def may_be_talk(layout: Layout) -> bool:
    """Whether it is too little like a problem for its asker to be told what it lacks."""
    intents = layout.question.intents
    if intents.get("FORMULA", 0) <= intents.get("FACT", 0):
        return not layout.says_nothing_else()
    share = _strange_share(layout)
    return bool(share and _all_spelt(layout)) or (len(layout.numbers) == 1 and share >= PARTLY_STRANGE)


def _strange_share(layout: Layout) -> float:
    """Nothing is strange in a question that says in which unit it wants its answer."""
    if layout.asked_units or not layout.strangers:
        return 0.0
    tokens = [token for token in layout.question.tokens if token.text.isalnum()]
    words = [token for token in tokens if not any(span.start <= token.start < span.end for span in layout.numbers)]
    return len(layout.strangers) / len(words)


def _all_spelt(layout: Layout) -> bool:
    return not any(c.isdigit() for span in layout.numbers for c in layout.question.folded[span.start : span.end])
