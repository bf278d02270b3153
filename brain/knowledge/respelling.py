"""A question's slips of the keyboard, read as the words that the documents have."""

import re
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from brain.core.question import Question
from brain.knowledge.keywords import Keywords, whole
from brain.language.dictionary import entry
from brain.language.folding import fold, is_han
from brain.language.gist import Word, gist, is_listed
from brain.language.lexicon import words
from brain.language.reading import read
from brain.language.slips import homophones, is_one_slip
from brain.language.terms import terms

if TYPE_CHECKING:
    from brain.knowledge.documents import Documents

MOST_WORDS = 30
PASSAGES = 4  # in which the word that was meant is looked for
SHORTEST = 4  # letters; one edit turns a shorter word into too many others
_LETTERS = re.compile("[a-z]+")


class Slip(NamedTuple):
    start: int
    end: int
    meant: str


def respelt(question: Question, keywords: Keywords, documents: "Documents") -> tuple[Question, dict[str, str]]:
    """The question as it was meant, and each slip's correction. That must stand beside another word of the question."""
    folded, asked = question.folded, gist(question.folded)[:MOST_WORDS]
    sounds = list(_homophones(folded, asked, keywords))
    strange = [word for word in asked if _may_be_misspelt(word, folded)]
    strange = [word for word in strange if not keywords.frequencies([word.text])[word.text]]
    if not (sounds or strange):
        return question, {}
    wanted = [*(term for word in asked for term in word.terms), *(slip.meant for slip in sounds)]
    wanted += (kin for word in strange for kin in keywords.kin(word.text, 2))
    found = keywords.search(dict.fromkeys(wanted, 1.0), PASSAGES, question.scope)
    genes, slips = documents.genes(list(found)), list[Slip]()
    for text in (fold(whole(genes[gene])).lower() for gene in found if gene in genes):
        near = [slip for word in strange for slip in _spellings(word, folded, text)]
        for slip in [*(slip for slip in sounds if _is_in(slip, folded, text)), *near]:
            if _has_company(slip, asked, text) and all(slip.end <= one.start or one.end <= slip.start for one in slips):
                slips.append(slip)
    text = question.text
    for start, end, meant in sorted(slips, reverse=True):
        text = text[:start] + meant + text[end:]
    corrections = {question.text[start:end]: meant for start, end, meant in sorted(slips)}
    return read(question.but(text=text)) if slips else question, corrections


def _homophones(folded: str, asked: Sequence[Word], keywords: Keywords) -> Iterator[Slip]:
    """An input method offers the wrong character for the right sound: 保休 for 保修."""
    light = words("query", "light")
    places = {
        at for word in asked if is_han(word.text) and word.text not in light for at in range(word.start, word.end)
    }
    pairs = {at: folded[at : at + 2] for at in sorted(places) if at + 1 in places}
    counts = keywords.frequencies(pairs.values())
    sound = {one for at, pair in pairs.items() if counts[pair] or is_listed(pair) for one in (at, at + 1)}
    guesses = [
        Slip(at, at + 2, pair[:place] + other + pair[place + 1 :])
        for at, pair in pairs.items()
        for place in (0, 1)
        if at + place not in sound and not _is_part_of_other(at + place, at, asked)
        for other in homophones(pair[place])
    ]
    counts = keywords.frequencies(guess.meant for guess in guesses)
    yield from (guess for guess in guesses if counts[guess.meant])


def _is_part_of_other(place: int, pair: int, asked: Sequence[Word]) -> bool:
    return any(w.start <= place < w.end and w.end - w.start > 1 and (w.start, w.end) != (pair, pair + 2) for w in asked)


def _is_in(slip: Slip, folded: str, text: str) -> bool:
    """As a word, or else with a neighbour that it has in the question."""
    if entry(slip.meant):
        return slip.meant in text
    before, after = folded[max(slip.start - 1, 0) : slip.start], folded[slip.end : slip.end + 1]
    return (is_han(before) and before + slip.meant in text) or (is_han(after) and slip.meant + after in text)


def _may_be_misspelt(word: Word, folded: str) -> bool:
    typed = folded[word.start : word.end]
    return word.sort == "noun" and typed.isascii() and len(typed) >= SHORTEST and not word.others


def _spellings(word: Word, folded: str, text: str) -> Iterator[Slip]:
    typed = folded[word.start : word.end].lower()
    for other in dict.fromkeys(_LETTERS.findall(text)):
        if other[0] == typed[0] and len(other) > SHORTEST and is_one_slip(typed, other):
            yield Slip(word.start, word.end, other)


def _has_company(slip: Slip, asked: Sequence[Word], text: str) -> bool:
    said = set(terms(text))
    rest = [word for word in asked if (word.end <= slip.start or slip.end <= word.start) and word.sort != "minor"]
    return len(rest) < 2 or any(word.terms <= said or any(form.terms <= said for form in word.others) for word in rest)
