"""The user's own words for each symbol, so that a proof can be told in them."""

from brain.columns.logic.claims import Atom, Gap
from brain.columns.logic.grounding import Fact, is_witness
from brain.columns.logic.wording import Key, Phrase, Wording, key, show
from brain.language.lexicon import say


def symbol(said: Key) -> str:
    return " ".join(said)


class Glossary:
    def __init__(self, words: Wording, nouns: set[Key]) -> None:
        self._words = words
        self.nouns = {symbol(noun) for noun in nouns}
        self.things: dict[str, str] = {}
        self.persons: set[str] = set()  # the things that have a personal name
        self.definite: set[str] = set()
        self.sentences: dict[tuple[Atom, bool], str] = {}
        self.granted: list[str] = []  # kinds that everything spoken of was taken to be of
        self.referred: dict[str, str] = {}  # clauses without a subject, and the one that each was given
        self._predicates: dict[tuple[str, bool], Phrase] = {}
        self._witnesses: dict[str, str] = {}

    def thing(self, phrase: Phrase, is_person: bool) -> str:
        name = symbol(key(phrase))
        solid = max(at for at, word in enumerate(phrase) if word.units)
        self.things.setdefault(name, show(self._words.trim("loose", self._words.trim("copula", phrase[: solid + 1]))))
        if is_person:
            self.persons.add(name)
        if self._words.has("definite", phrase):
            self.definite.add(name)
        return name

    def learn(self, says: Key, phrase: Phrase, negative: bool, is_kind: bool) -> None:
        phrase = self._words.trim("loose", phrase)
        if is_kind:
            phrase = self._words.read(self._words.data["kind"].format(show(phrase)))
        self._predicates.setdefault((symbol(says), not negative), phrase)

    def name(self, thing: str) -> str:
        if is_witness(thing):
            stand_in = self._say(
                "someone", letter="xyzuvw"[len(self._witnesses) % 6] + "′" * (len(self._witnesses) // 6)
            )
            return self._witnesses.setdefault(thing, stand_in)
        return self.things[thing]

    def predicate(self, name: str, holds: bool = True) -> str:
        if said := self._predicates.get((name, holds)):
            return show(self._words.trim("unsaid", said))
        other = self._words.trim("unsaid", self._predicates[name, not holds])
        if holds:
            return show(self._words.trim("unsaid", tuple(word for word in other if not word.negates)))
        return self._say("fails", predicate=show(other))

    def label(self, name: str) -> str:
        """A predicate as it was written, whether it was affirmed or denied."""
        return self.predicate(name, (name, True) in self._predicates)

    def fact(self, fact: Fact) -> str:
        atom, holds = fact
        if isinstance(atom, Gap):
            raise TypeError("a comparison is told as part of an order")
        if said := self.sentences.get((atom, holds)):
            return said
        if not atom.terms:
            opposite = self.sentences.get((atom, not holds))
            return self._say("not_so", sentence=opposite) if opposite else self.predicate(atom.predicate, holds)
        subject, *objects = map(self.name, atom.terms)
        return self._say(
            "fact", subject=subject, predicate=self.predicate(atom.predicate, holds), object="".join(objects)
        ).strip()

    def _say(self, message: str, **values: str) -> str:
        return say(self._words.language, f"logic.{message}", **values)
