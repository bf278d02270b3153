"""The descent through a statement: trying patterns on its parts, down to its clauses and kinds."""

from brain.columns.logic.claims import TRUE, Among, Claim
from brain.columns.logic.ellipsis import shared_ending, shared_opening
from brain.columns.logic.evidence import SAID_ALONE, Evidence
from brain.columns.logic.puzzle import members
from brain.columns.logic.trees import Clause, General, Unreadable
from brain.columns.logic.wording import Phrase, Wording, key, number

MOST_STEPS = 400  # attempts at one statement, which bounds the backtracking
MOST_PARTS = 20  # of one "and" or "or"


class Descent:
    """The patterns name actions, which syntax.py supplies."""

    def __init__(self, words: Wording, evidence: Evidence) -> None:
        self._words, self._evidence = words, evidence
        self._steps = 0
        self._in_predicate = self._in_condition = False
        self.exclusive: list[Phrase] = []  # where "either … or" was taken to rule out both

    def parse(self, statement: Phrase, asked: bool = False) -> Claim:
        self._steps = 0
        may_imply = not asked and not self._words.fits("explicit", statement)
        return (may_imply and self._first("implied", statement)) or self._claim(statement)

    def _first(self, name: str, phrase: Phrase) -> Claim | None:
        for action, holes in self._words.frames(name, phrase):
            self._steps += 1
            if self._steps > MOST_STEPS:
                raise Unreadable
            try:
                if claim := getattr(self, action)(**holes):
                    return claim  # type: ignore[no-any-return]
            except Unreadable:
                continue
        return None

    def _claim(self, phrase: Phrase) -> Claim:
        phrase = self._words.trim("loose", phrase)
        return self._first("statements", phrase) or self._leaf(phrase)

    def _leaf(self, phrase: Phrase) -> Clause:
        if not key(phrase) or self._words.fits("unaccounted", phrase):
            raise Unreadable
        negations = [at for at, word in enumerate(phrase) if word.negates]
        if negations and key(phrase[negations[0] : negations[-1]]):
            raise Unreadable  # they deny different things
        return Clause(phrase, "predicate" if self._in_predicate else "clause")

    def _predicate(self, phrase: Phrase) -> Claim:
        outer, self._in_predicate = self._in_predicate, True
        try:
            return self._claim(phrase)
        finally:
            self._in_predicate = outer

    def _kind(self, phrase: Phrase) -> Claim:
        while width := self._words.opening("before_a_kind", phrase):
            phrase = phrase[width:]
        if not phrase or (self._words.is_a("generic", phrase) and key(phrase) not in self._evidence.nouns):
            return TRUE
        return self._first("kinds", phrase) or Clause(self._leaf(phrase).words, "kind")

    def _general(self, universal: bool, a: Phrase, b: Phrase) -> General | None:
        if self._in_predicate:
            return None
        if not b:
            if not (cut := self._evidence.cut(a)) or cut.score <= 0:
                return None
            _, a, b = cut
        return General(universal, self._kind(a), self._predicate(b))

    def _is_kind(self, phrase: Phrase) -> bool:
        said = key(phrase)
        return bool(self._words.ending("generic", phrase)) or any(said[-len(n) :] == n for n in self._evidence.nouns)

    def _opens_with_kind(self, phrase: Phrase) -> bool:
        cut = self._evidence.cut(phrase)
        if not cut or cut.score < SAID_ALONE:
            return False
        return self._words.fits("identifies", cut.predicate) or self._is_kind(cut.subject)

    def _is_subject(self, phrase: Phrase) -> bool:
        return not key(phrase) or self._evidence.is_name(phrase) or self._words.is_a("pronoun", phrase)

    def _distributed(self, group: Phrase, predicate: Phrase) -> list[Claim] | None:
        listed = self._words.match("group", group)
        subjects = members(listed["list"] if listed else group, self._words)
        if len(subjects) < 2 or self._words.has("attributive", subjects[-1][-2:]):
            return None
        if self._evidence.is_clause(subjects[0]) or self._words.opening("logical", subjects[0]):
            return None
        return [self._claim(subject + predicate) for subject in subjects]

    def _counted(self, group: Phrase, rest: Phrase, least: bool, most: bool) -> Claim | None:
        count, predicate = number(rest) or (None, ())
        parts = self._distributed(group, predicate[self._words.opening("counter", predicate) :]) if count else None
        if not (count and parts):
            return None
        return Among(tuple(parts), int(count) if least else 0, int(count) if most else len(parts))

    def _is_under_negation(self, phrase: Phrase) -> bool:
        """Whether one "not" covers all the alternatives: "is not red or blue"."""
        first, second, *_ = [*self._words.split("or", phrase), ()]
        return denies(shared_opening(first, second, "or", self._words, self._evidence))

    def _coordinated(self, joint: str, phrase: Phrase, subject: Phrase) -> list[Claim] | None:
        """The parts, each with the words that it leaves to its neighbour."""
        parts = self._words.split(joint, phrase)
        if not 1 < len(parts) <= MOST_PARTS or not all(map(key, parts)) or self._words.fits("quantifying", subject):
            return None
        if not subject and not self._in_predicate and (shared := shared_ending(parts, self._evidence)):
            return [self._claim(part + shared) for part in parts[:-1]] + [self._claim(parts[-1])]
        whole = [subject + parts[0]]
        for part in parts[1:]:
            whole.append((shared_opening(whole[-1], part, joint, self._words, self._evidence) or subject) + part)
        return [self._claim(part) for part in whole]


def denies(phrase: Phrase) -> bool:
    return any(word.negates for word in phrase)
