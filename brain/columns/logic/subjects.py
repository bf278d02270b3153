"""Parting each clause into subject and predicate, so that one thing said in two ways is one thing."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from brain.columns.logic.evidence import Evidence
from brain.columns.logic.trees import Clause
from brain.columns.logic.wording import Key, Phrase, Wording, content, key


class Parts(NamedTuple):
    subject: Phrase  # empty if it is left out, or if nothing in the puzzle calls for one
    predicate: Phrase
    says: Key  # the same for every wording of the predicate


class Subjects:
    """A clause is cut where that leaves a predicate which the puzzle uses elsewhere, or else after a known subject."""

    def __init__(self, clauses: Sequence[Clause], verbs: Sequence[Clause], words: Wording, evidence: Evidence) -> None:
        self._words, self._evidence = words, evidence
        plain = [clause.words for clause in clauses if clause.role == "clause"]
        self.nouns = {key(clause.words) for clause in clauses if clause.role in ("kind", "head")}
        self._predicates = {key(clause.words) for clause in clauses if clause.role != "clause"}
        self._predicates |= {key(phrase[at:]) for phrase in plain if (at := self._evident(phrase))}
        wholes = {key(phrase) for phrase in plain if not self._evident(phrase)}
        self._predicates |= {whole for whole in wholes if any(key(p)[-len(whole) :] == whole != key(p) for p in plain)}

        twins = self._variants(key(phrase) for phrase in plain)
        first = {key(phrase): phrase for phrase in sorted(plain, key=lambda phrase: bool(self._evident(phrase)))}
        cuts = {said: self._before_a_predicate(phrase) or self._evident(phrase) for said, phrase in first.items()}
        known = {key(first[said][:at]) for said, at in cuts.items() if at} | self.nouns
        cuts = {said: at or self._after_a_subject(first[said], known) for said, at in cuts.items()}
        best = {twins[said]: said for said in sorted(first, key=lambda said: bool(cuts[said]))}

        halves: dict[Clause, tuple[Phrase, Phrase, Key]] = {}
        for clause in clauses:
            phrase = clause.words
            if clause.role != "clause":
                at = words.opening("pronoun", phrase) if clause.role == "predicate" and key(phrase[1:]) else 0
                halves[clause] = ((), phrase[at:], key(phrase[at:]))
            else:
                model = best[twins[key(phrase)]]
                halves[clause] = self._like(phrase, first[model][: cuts[model]], first[model][cuts[model] :])
        for clause in verbs:
            if clause.role == "clause" and not halves[clause][0] and (cut := evidence.cut(clause.words)):
                halves[clause] = (cut.subject, cut.predicate, key(cut.predicate))

        said = [
            (predicate, says) for _, predicate, says in halves.values() if not words.ending("attributive", predicate)
        ]
        self.nouns |= {says for predicate, says in said if words.fits("identifies", predicate)}
        variants = self._variants(says for *_, says in halves.values())
        self.nouns |= {variants.get(noun, noun) for noun in self.nouns}
        self._parts = {}
        for clause, (subject, predicate, says) in halves.items():
            owns = says in self.nouns and clause.role not in ("kind", "head") and words.fits("owns", predicate)
            self._parts[clause] = Parts(subject, predicate, ("+", *says) if owns else variants[says])

    def __getitem__(self, clause: Clause) -> Parts:
        return self._parts[clause]

    def _like(self, phrase: Phrase, subject: Phrase, predicate: Phrase) -> tuple[Phrase, Phrase, Key]:
        """Cut a phrase as its twin was cut, keeping its own words if they are in the same order."""
        if not subject:
            return (), phrase, key(predicate)
        name, is_name = content(predicate), self._evidence.is_name
        if self._words.fits("identifies", predicate) and is_name(name) and not is_name(content(subject)):
            return name, predicate[: -len(name)] + subject, key(subject)  # 凶手是小明
        at = next((at for at in range(1, len(phrase)) if key(phrase[:at]) == key(subject)), 0)
        return (phrase[:at], phrase[at:], key(predicate)) if at else (subject, predicate, key(predicate))

    def _evident(self, phrase: Phrase) -> int:
        """Where the subject ends, if the clause alone shows it."""
        words = self._words
        start = next(at for at, word in enumerate(phrase) if word.units)
        if words.has("copula", phrase[:start]) and not words.fits("inverted", phrase):
            return 0  # 是小谭写的 is said of something else
        width = words.opening("pronoun", phrase[start:]) or words.opening("someone", phrase[start:])
        at = start + (width or self._evidence.name(phrase[start:]))
        copula = next((at for at in words.places("copula", phrase) if key(phrase[:at])), 0)
        is_a_subject = self._is_subject(phrase[:copula], strictly=False) and not words.has("verb", phrase[at:copula])
        if copula and key(phrase[copula:]) and (at == start or is_a_subject):
            return start + len(content(phrase[:copula]))
        if at > start and key(phrase[at:]) and (width or not words.opening("attributive", phrase[at:])):
            return at
        verbs = [at for at in words.places("verb", phrase) + words.places("marker", phrase) if key(phrase[:at])]
        if words.language == "en" and words.opening("definite", phrase) and verbs and key(phrase[min(verbs) :]):
            return min(verbs)
        if self._evidence.is_a_short_clause(phrase):
            return 2
        if words.opening("indefinite", phrase) and (cut := self._evidence.cut(phrase)) and cut.score > 0:
            return len(cut.subject)
        return 0

    def _before_a_predicate(self, phrase: Phrase) -> int:
        for at in range(1, len(phrase)):
            if phrase[at - 1].units and key(phrase[at:]) in self._predicates and self._is_subject(phrase[:at]):
                return at
        return 0

    def _after_a_subject(self, phrase: Phrase, known: set[Key]) -> int:
        if key(phrase) in self._predicates:
            return 0
        for at in reversed(range(1, len(phrase))):
            subject, rest = phrase[:at], phrase[at:]
            if subject[-1].units and key(subject) in known and key(rest) and self._is_subject(subject):
                is_kind = key(subject) in self.nouns and self._words.language == "zh"
                if not self._words.opening("attributive", rest) and (not is_kind or self._evidence.is_clause(phrase)):
                    return at
        return 0

    def _is_subject(self, phrase: Phrase, strictly: bool = True) -> bool:
        """What is left before 复习 may be its subject, but not if it is 小明想, 差点 or 认真."""
        words, said = self._words, content(phrase)
        if (
            any(word.negates for word in said)
            or words.has("privative", said)
            or words.is_a("slight", said)
            or words.is_a("manner", said)
        ):
            return False
        if not strictly or words.has("attributive", said[:-1]):
            return True
        width = words.opening("pronoun", said) or self._evidence.name(said)
        if 0 < width < len(said):
            return False
        is_verb = words.ending("verb", said) == len(said) or words.ending("preposition", said)
        return not (is_verb or self._evidence.has_a_verb(said))

    def _variants(self, keys: Iterable[Key]) -> dict[Key, Key]:
        """For each key, the first that differs from it only by a slight word, or in which half comes first."""
        found: dict[Key, Key] = {}
        for said in keys:
            if said not in found:
                found[said] = next((found[other] for other in found if self._are_variants(said, other)), said)
        return found

    def _are_variants(self, first: Key, second: Key) -> bool:
        short, long = sorted((first, second), key=len)
        if len(long) - len(short) > 4 or not set(short) <= set(long):
            return False
        forms = [long[:-1], long] if long[-1:] in self._words.keys("object_pronoun") else [long]
        for form in forms:  # which grows as it is read
            forms += [
                less
                for slight in self._words.keys("slight")
                for at in range(len(form))
                if form[at : at + len(slight)] == slight and len(form) - len(slight) >= len(short)
                if (less := form[:at] + form[at + len(slight) :]) not in forms
            ]
        may_turn = len(short) > 2 or any((unit,) in self._words.keys("verb") for unit in short)  # 牛奶 is not 奶牛
        turns = {short[at:] + short[:at] for at in range(len(short) if may_turn else 1)}
        return not turns.isdisjoint(forms)
