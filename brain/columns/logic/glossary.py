"""The user's own words for each symbol, so that a proof can be told in them."""

from collections import defaultdict

from brain.columns.logic.claims import Atom
from brain.columns.logic.grounding import is_witness
from brain.columns.logic.wording import Key, Phrase, Wording, key, show

LETTERS = "xyzuvw"


def symbol(said: Key) -> str:
    return " ".join(said)


class Glossary:
    def __init__(self, words: Wording, nouns: set[Key]) -> None:
        self._words = words
        self.nouns = {symbol(noun) for noun in nouns}
        self.things: dict[str, str] = {}
        self.persons: set[str] = set()  # the things that have a personal name
        self.definite: set[str] = set()
        self.objects: set[str] = set()  # names inside predicates
        self.sentences: dict[tuple[Atom, bool], str] = {}
        self.granted: list[str] = []  # kinds that everything spoken of was taken to be of
        self.referred: dict[str, str] = {}  # clauses without a subject, and the one that each was given
        self._predicates: dict[str, list[tuple[Phrase, bool]]] = defaultdict(list)  # each wording, and if it is a noun
        self._witnesses: dict[str, str] = {}

    def thing(self, phrase: Phrase, is_person: bool) -> str:
        name = symbol(key(phrase))
        last = max(at for at, word in enumerate(phrase) if word.units)
        self.things.setdefault(name, show(self._words.trim("unsaid", self._words.trim("loose", phrase[: last + 1]))))
        if is_person:
            self.persons.add(name)
        if self._words.has("definite", phrase):
            self.definite.add(name)
        return name

    def learn(self, says: Key, phrase: Phrase, is_kind: bool) -> None:
        self._predicates[symbol(says)].append((self._words.trim("unsaid", self._words.trim("loose", phrase)), is_kind))

    def name(self, thing: str) -> str:
        if not is_witness(thing):
            return self.things[thing]
        rounds, at = divmod(len(self._witnesses), len(LETTERS))
        return self._witnesses.setdefault(thing, self._words.say("someone", letter=LETTERS[at] + "′" * rounds))

    def label(self, predicate: str) -> str:
        """A predicate as it was first written, without any negation."""
        return show(self._words.trim("unsaid", _affirmed(self._predicates[predicate][0][0])))

    def fact(self, atom: Atom, holds: bool) -> str:
        if said := self.sentences.get((atom, holds)):
            return said
        subject, *objects = [*map(self.name, atom.terms)] or [""]
        if not (predicate := self._predicate(atom.predicate, holds, has_subject=bool(subject))):
            return self._words.say("not_so", sentence=self.fact(atom, True))
        return self._words.say("fact", subject=subject, predicate=predicate, object="".join(objects)).strip()

    def _predicate(self, name: str, holds: bool, has_subject: bool) -> str | None:
        """As it is said of one thing; None if only the whole sentence can be denied."""
        words = self._words
        uses = sorted(self._predicates[name], key=lambda use: (use[1], not words.fits("finite", use[0])))
        phrase, is_kind = next((use for use in uses if (use[0] == _affirmed(use[0])) == holds), uses[0])
        if holds:
            phrase = words.trim("unsaid", _affirmed(phrase))
        is_kind |= name in self.nouns and words.fits("plural", phrase)
        if has_subject:
            phrase = words.read(words.reworded("of_a_kind" if is_kind else "agreeing", phrase) or show(phrase))
        if holds or phrase != _affirmed(phrase):
            return show(phrase)
        return words.reworded("denying", phrase) if has_subject else None


def _affirmed(phrase: Phrase) -> Phrase:
    return tuple(word for word in phrase if not word.negates)
