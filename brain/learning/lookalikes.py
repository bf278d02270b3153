"""Whether a question differs from a lesson in something that matters.

`kin` are the lesson and the examples of its class that resemble it. What they vary in does not matter.
"""

from collections.abc import Sequence

from brain.language.dictionary import entry
from brain.language.folding import is_han
from brain.language.lexicon import words
from brain.language.tokens import segment
from brain.learning.wording import Figure, Word, Wording

LONGEST_SWAP = 4  # Chinese characters or English words
PROPER = ("ns", "nr", "nt", "nrt", "nrfg")  # jieba's parts of speech


def difference(asked: Wording, kin: Sequence[Wording]) -> str | None:
    """The first difference that rules the lesson out."""
    tests = (_figure, _opposite, _negation, _name, _direction, _person)
    return next((differs.__name__.lstrip("_") for differs in tests if differs(asked, kin)), None)


def extra(asked: Wording, kin: Sequence[Wording]) -> list[Word]:
    """The content of the question that no example has."""
    return [word for word in asked.content if all(word.senses.isdisjoint(one.senses) for one in kin)]


def lacking(asked: Wording, kin: Sequence[Wording]) -> list[Word]:
    """The content that every example has and the question has not."""
    absent = (word for word in kin[0].content if word.senses.isdisjoint(asked.senses))
    return [word for word in absent if all(not word.senses.isdisjoint(one.senses) for one in kin[1:])]


def are_twins(first: Wording, second: Wording) -> bool:
    """Whether two lessons are told apart by nothing but figures or names."""
    differing = [(one, word) for one, other in ((first, second), (second, first)) for word in extra(one, [other])]
    named = all(_is_label(word) or _is_name(one, word) for one, word in differing)
    return named and (_figure(first, [second]) or _name(first, [second]))


def phrase(wording: Wording, chosen: Sequence[Word]) -> str:
    """The stretch of text from the first of these words to the last."""
    return wording.folded[chosen[0].start : chosen[-1].end]


def prepare() -> None:
    """Load what the first comparison of Chinese names would wait for."""
    segment("预热")


def _figure(asked: Wording, kin: Sequence[Wording]) -> bool:
    fixed = [figure for figure in kin[0].figures if all(_has(one, figure) for one in kin[1:])]
    if not fixed:
        return False
    missing = [figure for figure in fixed if not _has(asked, figure)]
    new = {figure.kind for figure in asked.figures if not figure.weak and not any(_has(one, figure) for one in kin)}
    if any(not figure.weak or figure.kind in new or _weak_rival(asked, kin, figure) for figure in missing):
        return True
    firm = [figure for figure in fixed if not figure.weak]
    return any(figure.kind in new for figure in firm) or _reordered(asked, firm)


def _has(wording: Wording, figure: Figure) -> bool:
    return any(map(figure.matches, wording.figures))


def _weak_rival(asked: Wording, kin: Sequence[Wording], missing: Figure) -> bool:
    """甲 for 乙, or "second" for "first". The English words "a" and "I" are no rivals of each other."""
    rivals = (one for one in asked.figures if one.kind == missing.kind and not any(_has(k, one) for k in kin))
    return any({missing.value, rival.value} != {"a", "i"} for rival in rivals)


def _reordered(asked: Wording, firm: Sequence[Figure]) -> bool:
    """Numbers that have no units to tell them apart go by their order: 10 - 3 is not 3 - 10."""
    taught = [figure.value for figure in firm if figure.kind == "number" and not figure.unit]
    given = [figure.value for figure in asked.figures if figure.kind == "number" and not (figure.unit or figure.weak)]
    return sorted(taught) == sorted(given) and taught != given


def _opposite(asked: Wording, kin: Sequence[Wording]) -> bool:
    for pole in asked.poles:
        axis = pole.partition("/")[0] + "/"
        sides = [{side for side in one.poles if side.startswith(axis)} for one in kin]
        taken = set().union(*sides)
        if len(taken) == 1 and taken.isdisjoint(asked.poles) and 2 * sum(map(bool, sides)) > len(kin):
            return True
    taught, given = {word.text for word in kin[0].content}, {word.text for word in asked.content}
    return any(
        new.text == prefix + old or old == prefix + new.text
        for new in extra(asked, kin)
        for old in taught - given
        for prefix in words("learning", "reversing")
    )


def _negation(asked: Wording, kin: Sequence[Wording]) -> bool:
    """A word that one side negates and the other has plainly."""
    if asked.negated and not any(one.negated for one in kin):
        return _affirms(kin[0], asked)
    return not asked.negated and all(one.negated for one in kin) and _affirms(asked, kin[0])


def _affirms(plain: Wording, negating: Wording) -> bool:
    negated = (word for word in negating.words if word.text in negating.negated)
    return any(not word.senses.isdisjoint(plain.senses) for word in negated) or not extra(negating, [plain])


def _name(asked: Wording, kin: Sequence[Wording]) -> bool:
    """A name that all the examples have is missing, or a word of theirs has given way to a name."""
    if not (absent := lacking(asked, kin)):
        return False
    new = extra(asked, kin)
    if any(_is_name(kin[0], word) for word in absent) and (new or asked.language == kin[0].language == "en"):
        return bool(new) or not any(kin[0].folded[word.start : word.end].isupper() for word in absent)  # as IT is
    return 0 < len(new) <= LONGEST_SWAP and len(absent) <= LONGEST_SWAP and all(_is_name(asked, word) for word in new)


def _is_label(word: Word) -> bool:
    return (len(word.text) == 1 and word.text.isascii()) or word.text in words("learning", "labels")


def _is_name(wording: Wording, word: Word) -> bool:
    if not is_han(word.text):
        return wording.is_capitalised(word)
    whole = next((text for text, start, end in wording.segments if start <= word.start < end), word.text)
    if len(whole) > 1 and (listed := entry(whole)):
        return listed.part in PROPER and len(whole) <= 4
    return whole[0] in words("learning", "surnames")


def _direction(asked: Wording, kin: Sequence[Wording]) -> bool:
    """From here to there is not from there to here."""
    return bool(asked.journeys) and all(
        any(_reversed(one, other) for one in asked.journeys for other in example.journeys) for example in kin
    )


def _person(asked: Wording, kin: Sequence[Wording]) -> bool:
    """What is my name, for what is your name."""
    if len(kin) > 1 or len(asked.words) != len(kin[0].words):
        return False
    pairs = zip(asked.words, kin[0].words, strict=True)
    swaps = [{one.text, other.text} for one, other in pairs if one.text != other.text]
    return len(swaps) == 1 and swaps[0] in map(set, words("learning", "persons"))


def _reversed(one: tuple[str, str], other: tuple[str, str]) -> bool:
    (start, end), (other_start, other_end) = ([set(part.split()) for part in journey] for journey in (one, other))
    return bool((start - end) & (other_end - other_start)) and bool((end - start) & (other_start - other_end))
