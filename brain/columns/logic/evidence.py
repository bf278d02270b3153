"""Where a phrase divides, judged by how the rest of the puzzle uses its words.

No dictionary knows that 咕噜 or "wumpus" is a noun. But a puzzle says each thing at least twice, in different company.
"""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from brain.columns.logic.wording import Key, Phrase, Wording, inside, key

# What speaks for a cut between a subject and its predicate.
COPULA, MARKER, VERB, SAID_ALONE, SAID_AT_AN_EDGE = 5.0, 3.5, 1.75, 2.0, 1.0


class Cut(NamedTuple):
    score: float
    subject: Phrase
    predicate: Phrase


class Evidence:
    def __init__(self, statements: Sequence[Phrase], words: Wording) -> None:
        self._words = words
        self._keys = Counter(map(key, statements))
        self.pieces: set[Key] = set()  # the stretches between function words
        self.nouns: set[Key] = set()  # those of them that are used as a kind of thing
        self._counted: set[Key] = set()  # and those that are surely no one's name: 一只小狗
        for statement in statements:
            start = at = 0
            while at <= len(statement):
                width = self._function_word(statement[at:])
                if width or at == len(statement):
                    self.pieces.add(piece := key(statement[start:at]))
                    if words.ending(
                        "before_a_noun", statement[: start + words.opening("article", statement[start:])]
                    ) or words.opening("after_a_noun", statement[at:]):
                        self.nouns |= {piece, key(self._before_a_verb(statement[start:at]))}
                    if words.ending("quantifier", statement[:start]) and len(piece) > 1:
                        self._counted.add(piece)
                    start = at + width
                at += width or 1
        self.is_numbered = any(words.has("numbered", statement) for statement in statements)  # "floors one to four"
        self._comparisons = [key(statement) for statement in statements if words.has("than", statement)]
        self.pieces.discard(())
        self.nouns.discard(())

    def times_said(self, part: Key) -> int:
        return sum(times for whole, times in self._keys.items() if inside(part, whole))

    def is_compared(self, phrase: Phrase) -> bool:
        return any(inside(key(phrase), whole) for whole in self._comparisons)

    def name(self, phrase: Phrase) -> int:
        """How many words at the start of a phrase look like someone's name."""
        words = self._words
        if not phrase or words.opening("not_a_name", phrase) or words.opening("logical", phrase):
            return 0
        if words.opening("before_a_name", phrase) and len(phrase) > 1 and phrase[1].units:
            return 0 if any(key(phrase)[: len(kind)] == kind for kind in self._counted) else 2
        if words.opening("surname", phrase) and (title := words.opening("title", phrase[1:])):
            return 1 + title
        if words.is_a("label", phrase[:1]):
            return 1 + words.opening("after_a_label", phrase[1:])
        width = 0
        while width < len(phrase) and phrase[width].shown[:1].isupper() and phrase[width].units:
            width += 1
        return 0 if key(phrase[:width]) in self.nouns else width

    def is_name(self, phrase: Phrase) -> bool:
        if phrase and self.name(phrase) == len(phrase):
            return True
        return 2 <= len(phrase) <= 3 and bool(self._words.opening("surname", phrase))

    def is_clause(self, phrase: Phrase) -> bool:
        """Whether it has both a subject and a verb."""
        if self._starts_predicate(phrase) or self._words.opening("relative", phrase):
            return False
        if self.is_a_short_clause(phrase):
            return True
        return any(key(phrase[:at]) and self._starts_predicate(phrase[at:]) for at in range(1, len(phrase)))

    def is_a_short_clause(self, phrase: Phrase) -> bool:
        """In "the ox nudges it" the third word is a verb, whether or not it is listed."""
        words = self._words
        is_framed = words.opening("article", phrase) and words.ending("object_pronoun", phrase)
        return bool(is_framed) and len(phrase) == 4 and len(key(phrase)) == 3

    def has_a_verb(self, phrase: Phrase) -> bool:
        """Whether it has one outside a relative clause, and so is more than a subject."""
        return self._words.fits("has_a_verb", phrase) and not self._words.has("relative", phrase)

    def cut(self, phrase: Phrase) -> Cut | None:
        """The likeliest place for a predicate to begin."""
        cuts = [
            Cut(self._score(phrase[:at], phrase[at:]), phrase[:at], phrase[at:])
            for at in range(1, len(phrase))
            if (key(phrase[:at]) or self._words.is_a("generic", phrase[:at])) and key(phrase[at:])
            if not phrase[at - 1].negates and not self._words.ending("unfinished", phrase[:at])
        ]
        return max(cuts, key=lambda cut: cut.score, default=None)

    def _score(self, left: Phrase, right: Phrase) -> float:
        words = self._words
        score = COPULA if words.opening("copula", right) else MARKER if words.opening("marker", right) else 0.0
        score = score or VERB * bool(words.opening("verb", right))
        if words.opening("attributive", right) or words.opening("relative", right):
            return -COPULA
        if words.fits("inside_a_modifier", right):
            score -= MARKER
        if self.has_a_verb(left):
            score -= COPULA
        if words.ending("generic", left):
            score += SAID_ALONE
        whole = key(left + right)
        elsewhere = [piece for piece in self.pieces if whole[-len(piece) :] != piece]
        if words.ending("verb", left) > (0 if words.opening("article", right) else 1):
            score -= MARKER
        start = max(
            (at + width for at in range(len(left)) if (width := words.opening("relative", left[at:]))), default=0
        )
        for side in (key(left[start:]) or key(left), key(right)):
            if side in self.pieces:
                score += SAID_ALONE
            elif any(piece[-len(side) :] == side for piece in elsewhere):
                score += SAID_AT_AN_EDGE
        return score + SAID_AT_AN_EDGE * (self.times_said(key(left)) > self.times_said(whole[: len(key(left)) + 1]))

    def _before_a_verb(self, phrase: Phrase) -> Phrase:
        """A verb of one character is too often part of a noun."""
        verbs = (
            at
            for at in range(1, len(phrase))
            if len(key(phrase[at : at + self._words.opening("verb", phrase[at:])])) > 1
        )
        return phrase[: next(verbs, None)]

    def _starts_predicate(self, phrase: Phrase) -> bool:
        return any(self._words.opening(name, phrase) for name in ("copula", "marker", "verb"))

    def _function_word(self, phrase: Phrase) -> int:
        if not phrase:
            return 0
        return self._words.opening("logical", phrase) or int(
            not phrase[0].units and not self._words.opening("article", phrase)
        )
