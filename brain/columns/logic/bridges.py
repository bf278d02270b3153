"""What the words of a puzzle say to each other, and which of them might be one thing worded twice.

A bridge is added only when the premises alone settle nothing, and is listed as an assumption if the proof uses it.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import chain, combinations, permutations
from typing import NamedTuple

from brain.columns.logic.claims import Atom, Claim, Each, Gap, If, Not, Some, atoms, is_variable, names, nodes, same
from brain.columns.logic.grounding import is_witness
from brain.columns.logic.measures import measures
from brain.columns.logic.reading import Argument, Premise
from brain.columns.logic.wording import Key, Wording, inside, key

X = "?x"
FEW_PREMISES = 5  # in a longer puzzle, words that are used once are distractors


class Term(NamedTuple):
    """A predicate of anything, or a whole sentence about something."""

    atom: Atom
    said: Key
    text: str


class Doubt(NamedTuple):
    """Two wordings that may mean one thing. `links` are the ways to join them; with none, it is a doubt regardless."""

    first: str
    second: str
    links: tuple[Claim, ...] = ()


class Vocabulary:
    """The symbols of an argument, and the statements that use each."""

    def __init__(self, argument: Argument, words: Wording) -> None:
        self._argument, self._words, self._glossary = argument, words, argument.glossary
        claims = [*(premise.claim for premise in argument.premises if premise.origin != "assumed"), argument.conclusion]
        self._texts = [*(premise.text for premise in argument.premises if premise.origin != "assumed"), argument.asked]
        self._last = len(claims) - 1
        self._uses: dict[str, set[int]] = defaultdict(set)
        self._mentions: dict[str, set[int]] = defaultdict(set)
        self._arities: dict[str, set[int]] = defaultdict(set)
        predicates: dict[str, Term] = {}
        sentences: dict[Atom, Term] = {}
        for at, claim in enumerate(claims):
            for name in names(claim):
                self._mentions[name].add(at)
            for atom in atoms(claim):
                if isinstance(atom, Gap):
                    self._uses[f"/{atom.scale}"].add(at)
                    continue
                self._uses[name := atom.predicate].add(at)
                self._arities[name].add(len(atom.terms))
                if len(atom.terms) == 1:
                    predicates[name] = Term(Atom(name, (X,)), _key(name), self._glossary.label(name))
                if not any(map(is_variable, atom.terms)):
                    said = _key(" ".join([*atom.terms[:1], name, *atom.terms[1:]]))
                    sentences[atom] = Term(atom, said, self._glossary.fact(atom, True))
        self._predicates, self._sentences = list(predicates.values()), list(sentences.values())

    def strangers(self) -> list[str]:
        """The conclusion's words that no premise has."""
        alone = {self._last}
        asked = atoms(self._argument.conclusion)
        stated = [_key(name) for name, uses in self._uses.items() if uses != alone]
        new = [thing for thing, uses in self._mentions.items() if uses == alone and not is_witness(thing)]
        found = [self._glossary.name(thing) for thing in new if not any(inside(_key(thing), one) for one in stated)]
        known = {unit for said in stated for unit in said}
        known |= {unit for name in self._mentions for unit in _key(name)}
        for atom in asked:
            said = _key(atom.predicate) if isinstance(atom, Atom) else ()
            if said and known.issuperset(said) and (self._last > FEW_PREMISES or self._verb(said) != said):
                continue  # a new pairing of the premises' own words
            if isinstance(atom, Gap) and self._uses[f"/{atom.scale}"] == alone:
                found.append(self._argument.scales.labels[atom.scale])
            elif isinstance(atom, Atom) and self._uses[atom.predicate] == alone:
                found.append(self._glossary.label(atom.predicate))
        return list(dict.fromkeys(found))

    def bridges(self) -> list[Premise]:
        found = [*self._opposites(), *self._narrower(), *self._measured(), *self._inhabited()]
        return [Premise(text, claim, "assumed") for text, claim in found]

    def doubts(self) -> Iterator[Doubt]:
        return chain(self._like_wordings(), self._misread_clauses(), self._like_things(), self._like_scales())

    def _like_wordings(self) -> Iterator[Doubt]:
        for a, b in self._pairs():
            if self._is_loose(a, b) and self._are_alike(a, b):
                links = (same(a.atom, b.atom), same(a.atom, Not(b.atom)))
                is_telling = self._are_lone(a, b) and (inside(a.said, b.said) or inside(b.said, a.said))
                yield Doubt(a.text, b.text, () if is_telling else tuple(map(_closed, links)))

    def _misread_clauses(self) -> Iterator[Doubt]:
        for a, b in permutations(self._sentences, 2):  # one sentence, cut in two ways
            is_cut_apart = a.atom.terms and b.atom.terms and a.atom.terms != b.atom.terms
            if is_cut_apart and self._is_loose(a, b) and inside(a.said, b.said):
                yield Doubt(a.text, b.text, (same(a.atom, b.atom),))
        for sentence in self._sentences:  # a subject that was not found
            for predicate in self._predicates if not sentence.atom.terms else ():
                if self._is_loose(sentence, predicate) and _overlap(sentence.said, predicate.said) > 0.5:
                    yield Doubt(sentence.text, predicate.text)
        for name, arities in self._arities.items():  # a verb whose object was found in one place only
            if len(arities) > 1:
                texts = [self._texts[at] for at in sorted(self._uses[name])]
                yield Doubt(texts[0], texts[-1])

    def _like_things(self) -> Iterator[Doubt]:
        things = [thing for thing in self._mentions if not is_witness(thing)]
        for a_thing, b_thing in permutations(things, 2):
            if not self._mentions[a_thing] & self._mentions[b_thing] and self._may_be_one(a_thing, b_thing):
                yield Doubt(self._glossary.name(a_thing), self._glossary.name(b_thing))
        for thing in things:  # two clauses that were read as one
            if thing in self._uses and not any(term.atom.predicate == thing for term in self._predicates):
                yield Doubt(self._glossary.name(thing), self._glossary.label(thing))

    def _like_scales(self) -> Iterator[Doubt]:
        scales = self._argument.scales
        for first, second in combinations(scales.labels, 2):
            if not (scales.is_listed(first) and scales.is_listed(second)):
                yield Doubt(scales.labels[first], scales.labels[second])

    def unplaced(self) -> str | None:
        """A premise that speaks of a thing being put in order, and yet was not read as a comparison."""
        if not any(isinstance(atom, Gap) for atom in atoms(self._argument.conclusion)):
            return None
        ordered = [_key(thing) for things in self._argument.scales.members.values() for thing in things]
        for premise in self._argument.premises:
            found = atoms(premise.claim)
            is_alone = all(isinstance(atom, Atom) and len(self._uses[atom.predicate]) == 1 for atom in found)
            if found and is_alone and any(inside(thing, key(self._words.read(premise.text))) for thing in ordered):
                return premise.text
        return None

    def unrelated(self) -> list[str]:
        """Words of a short puzzle that are used once, and so were taken to have nothing to do with each other."""
        lone = [name for name, uses in self._uses.items() if len(uses) == 1 and not name.startswith("/")]
        return [self._glossary.label(name) for name in lone] if len(lone) > 1 and self._last <= FEW_PREMISES else []

    def _pairs(self) -> Iterator[tuple[Term, Term]]:
        yield from combinations(self._predicates, 2)
        yield from ((a, b) for a, b in combinations(self._sentences, 2) if not (a.atom.terms and b.atom.terms))

    def _is_loose(self, a: Term, b: Term) -> bool:
        """Two words in one statement are meant to differ, and so are two that are each used again."""
        first, second = self._uses[a.atom.predicate], self._uses[b.atom.predicate]
        if "+" in (a.said[0], b.said[0]):  # to have a cat is not to be one
            return False
        return not first & second and min(len(first), len(second)) == 1

    def _are_lone(self, a: Term, b: Term) -> bool:
        return (
            self._last <= FEW_PREMISES and len(self._uses[a.atom.predicate]) == len(self._uses[b.atom.predicate]) == 1
        )

    def _are_alike(self, a: Term, b: Term) -> bool:
        if _within(a.said, b.said) or _within(b.said, a.said):
            return True
        first, second = self._verb(a.said), self._verb(b.said)
        if first != a.said and second != b.said and (first == second or not _overlap(first, second)):
            return False  # two relations, or one with two objects
        shared = tuple(unit for unit in a.said if unit in b.said)
        share_a_verb = shared in self._words.keys("verb") and a.said[: len(shared)] == b.said[: len(shared)] == shared
        if share_a_verb and len(a.said) == len(b.said) and self._words.language == "zh":
            return False  # 喜欢数学 and 喜欢物理
        return self._last <= FEW_PREMISES and _overlap(a.said, b.said) > (0 if self._are_lone(a, b) else 0.49)

    def _verb(self, said: Key) -> Key:
        """A predicate without the things that it names."""
        for thing in [*self._mentions, *sorted(self._glossary.objects)]:
            said = _swapped(said, _key(thing), ()) or said
        return said

    def _may_be_one(self, a: str, b: str) -> bool:
        glossary = self._glossary
        if {a, b} <= glossary.persons:
            return False
        if _within(_key(a), _key(b)):
            return True
        # 如果员工迟到…，小王迟到了: the rule may be about anyone of a kind.
        premises = self._argument.premises
        in_rules = all(at < self._last and isinstance(premises[at].claim, If | Each) for at in self._mentions[a])
        said_of = [{t.atom.predicate for t in self._sentences if t.atom.terms == (thing,)} for thing in (a, b)]
        is_bare = a not in glossary.persons and (a not in glossary.definite or self._last <= FEW_PREMISES)
        return in_rules and is_bare and bool(said_of[0] & said_of[1])

    def _opposites(self) -> Iterator[tuple[str, Claim]]:
        words = self._words
        for kind in ("contradictory", "contrary"):
            listed = [[key(words.read(word)) for word in pair.split("/")] for pair in words.data[kind].split()]
            for a, b in self._pairs():
                if any(_swapped(a.said, x, y) == b.said for pair in listed for x, y in permutations(pair, 2)):
                    link = same(a.atom, Not(b.atom)) if kind == "contradictory" else If(a.atom, Not(b.atom))
                    yield self._words.say(kind, first=a.text, second=b.text), _closed(link)

    def _narrower(self) -> Iterator[tuple[str, Claim]]:
        """A 正式员工 is a 员工, and whoever 认真复习 does 复习."""
        words, nouns = self._words, self._glossary.nouns
        for pair in self._pairs():
            wide, narrow = sorted(pair, key=lambda term: len(term.said))
            is_noun = wide.atom.predicate in nouns
            if not _within(wide.said, narrow.said) or is_noun != (narrow.atom.predicate in nouns):
                continue
            extra = tuple(unit for unit in narrow.said if unit not in wide.said)
            if any(inside(word, extra) for word in words.keys("privative")) or any(map(str.isdigit, extra)):
                continue
            is_a_word = len(extra) > 1 or words.language == "en" or not is_noun  # a 熊猫 is not a 猫
            keeps_its_head = narrow.said[-len(wide.said) :] == wide.said and not words.has(
                "preposition", words.read(narrow.text)
            )
            if extra and is_a_word and (keeps_its_head or not is_noun):
                yield (
                    self._words.say("narrower", first=narrow.text, second=wide.text),
                    _closed(If(narrow.atom, wide.atom)),
                )

    def _measured(self) -> Iterator[tuple[str, Claim]]:
        terms = [*self._predicates, *(term for term in self._sentences if not term.atom.terms)]
        for atom, text, claim in measures([(term.atom, term.text) for term in terms], self._words):
            yield self._words.say("measured", text=text), _closed(same(atom, claim))

    def _inhabited(self) -> Iterator[tuple[str, Claim]]:
        """People do not speak of "all cats" when there are none."""
        conclusion = self._argument.conclusion
        if names(conclusion) or not isinstance(
            conclusion.body if isinstance(conclusion, Not) else conclusion, Each | Some
        ):
            return
        claims = [*(premise.claim for premise in self._argument.premises), conclusion]
        rules = [node.body for claim in claims for node in nodes(claim) if isinstance(node, Each)]
        kinds = [rule.condition for rule in rules if isinstance(rule, If)]
        for name in dict.fromkeys(kind.predicate for kind in kinds if isinstance(kind, Atom) and len(kind.terms) == 1):
            if name in self._glossary.nouns:
                yield self._words.say("inhabited", kind=self._glossary.label(name)), Some(X, Atom(name, (X,)))


def _key(name: str) -> Key:
    return tuple(name.split())


def _closed(claim: Claim) -> Claim:
    return Each(X, claim) if any(X in atom.terms for atom in atoms(claim)) else claim


def _within(short: Key, long: Key) -> bool:
    rest = iter(long)
    return len(short) < len(long) and all(unit in rest for unit in short)


def _overlap(a: Key, b: Key) -> float:
    return len(set(a) & set(b)) / min(len(set(a)), len(set(b)))


def _swapped(said: Key, old: Key, new: Key) -> Key | None:
    at = next((at for at in range(len(said)) if said[at : at + len(old)] == old), None)
    return None if at is None else said[:at] + new + said[at + len(old) :]
