"""What evidence has to cover: the content of a question or phrase, unit by unit, each with its weight."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from statistics import fmean

from brain.core.context import Context
from brain.core.question import Question
from brain.knowledge.concepts.graph import Graph
from brain.knowledge.concepts.statements import terms_in
from brain.language.folding import fold, is_han
from brain.language.lexicon import words
from brain.language.query import BEGINNING, LIGHT, beginning, query_of
from brain.language.reading import read
from brain.language.terms import terms
from brain.language.tokens import Phrases
from brain.reasoning.wording import found

Cover = tuple[float, ...]  # for each need, how fully it is held
REWORDED = 0.9  # a need that is held in other words
APART = 0.5  # a character that is there without either of its neighbours
FIRM = 0.75
LONG = {"zh": 9, "en": 5}  # needs
SLIGHT = 0.1  # the weight of a word that evidence need not repeat

_terms_in = lru_cache(maxsize=4096)(terms_in)


@dataclass(frozen=True)
class Need:
    """A Chinese character, a stem or a number."""

    term: str
    start: int
    end: int
    weight: float
    optional: bool
    pairs: Sequence[str]  # with its neighbours
    rewordings: Sequence[frozenset[str]]

    def held(self, said: frozenset[str]) -> float:
        if self.term in said and (not self.pairs or not said.isdisjoint(self.pairs)):
            return 1.0
        if any(other <= said for other in self.rewordings):
            return REWORDED
        if self.term in said:
            return APART
        return REWORDED if self._has_kin(said) else 0.0

    def _has_kin(self, said: frozenset[str]) -> bool:
        """The stemmer leaves "supplier" and "supplied" apart."""
        if beginning(self.term) == self.term or beginning(self.term) not in said:
            return False
        endings = words("reasoning", "endings")
        roots = [self.term.removesuffix(ending) for ending in endings if self.term.endswith(ending)]
        return any(root + ending in said for root in roots if len(root) >= BEGINNING for ending in endings)


class Goal:
    def __init__(self, text: str, context: Context, *, by_words: bool = False) -> None:
        """`by_words` is stricter about Chinese characters, at the cost of loading the dictionary."""
        self.text = text
        self.question = read(Question(text, context.question.now, context.question.scope))
        self.query = query_of(self.question, context.config.knowledge)
        self._enough = context.config.reasoning.coverage
        self.needs = list(self._needs(context, by_words))

    @cached_property
    def essential(self) -> list[int]:
        return [at for at, need in enumerate(self.needs) if not need.optional]

    @cached_property
    def phrases(self) -> list[list[int]]:
        """The essential needs, in runs that no other word interrupts."""
        runs: list[list[int]] = []
        for at in self.essential:
            between = range(runs[-1][-1] + 1, at) if runs else ()
            gap = self.text[self.needs[runs[-1][-1]].end : self.needs[at].start] if runs else "|"
            if not gap.strip(" -") or (
                is_han(gap) and len(gap) == len(between) == 1
            ):  # a light character inside a word
                runs[-1].append(at)
            else:
                runs.append([at])
        return runs

    @property
    def is_nested(self) -> bool:
        """Whether it asks something of a thing that it only describes: a subject, a relation, and what is asked."""
        is_long = len(self.essential) >= LONG[self.question.language]  # 数据库部署 is two things in one phrase
        return len(self.phrases) + (is_long or bool(found("roles", self.question.folded))) > 2

    @property
    def nothing(self) -> Cover:
        return (0.0,) * len(self.needs)

    def cover(self, *folded: str) -> Cover:
        """How fully some texts together hold each need. A name is held whole or not at all."""
        said = frozenset().union(*map(_terms_in, folded))
        held = [need.held(said) for need in self.needs]
        for name in self.query.names:
            named = any(map(name.pattern.search, folded))
            if named or name.required or any(map(name.rival.search, folded)):
                for place in name.pattern.finditer(self.question.folded):
                    for at in self._within(*place.span()):
                        held[at] = float(named)
        return tuple(held)

    def share(self, cover: Cover) -> float:
        """The weighted share of the goal that is covered."""
        counted = [(need, held) for need, held in zip(self.needs, cover, strict=True) if held or not need.optional]
        whole = sum(need.weight for need, _ in counted)
        return sum(need.weight * held for need, held in counted) / whole if self.essential else 0.0

    def distance(self, cover: Cover, *, answered: bool) -> float:
        """d₁: the weighted share that is not covered. The thing asked for counts as one more need, of mean weight."""
        weights = [self.needs[at].weight for at in self.essential] or [1.0]
        open_weight = sum(self.needs[at].weight for at in self.essential if cover[at] < APART)
        asked = fmean(weights)
        return (open_weight + asked * (not answered)) / (sum(weights) + asked) if self.essential else 1.0

    def is_met(self, cover: Cover) -> bool:
        """Nothing that could change the answer is left out."""
        return all(cover[at] for at in self.essential) and self.share(cover) >= self._enough

    def is_in(self, *folded: str) -> bool:
        return self.is_met(self.cover(*folded))

    def missing(self, cover: Cover) -> list[str]:
        """The stretches of the text that are not covered, as they were typed."""
        stretches: list[list[int]] = []
        for need in (self.needs[at] for at in self.essential if cover[at] < FIRM):
            if stretches and stretches[-1][1] == need.start:
                stretches[-1][1] = need.end
            else:
                stretches.append([need.start, need.end])
        return list(dict.fromkeys(self.text[start:end] for start, end in stretches))

    def _within(self, start: int, end: int) -> list[int]:
        return [at for at, unit in enumerate(self.query.units) if start <= unit.start < end]

    def _needs(self, context: Context, by_words: bool) -> Iterator[Need]:
        query, question = self.query, self.question
        pairs: dict[int, list[str]] = defaultdict(list)
        for at, pair in query.pairs:
            if is_han(pair):
                pairs[at].append(pair)
                pairs[at + 1].append(pair)
        reworded: dict[int, list[frozenset[str]]] = defaultdict(list)
        for start, end, others in self._rewordings(context):
            for at in self._within(start, end):
                reworded[at] += (frozenset(terms(fold(other))) for other in others)
        for synonym in query.synonyms:
            for at in (at for at, unit in enumerate(query.units) if unit.text in synonym.replaced):
                if not pairs[at] or len(synonym.replaced) == 1 or not synonym.replaced.isdisjoint(pairs[at]):
                    reworded[at].append(synonym.terms)
        classes = [m for m in found("answer_classes", question.folded) if self._is_asked_class(m.start)]
        idle = {at for match in [*found("idle", question.folded), *classes] for at in self._within(*match[:2])}
        named = {
            at
            for name in query.names
            for hit in name.pattern.finditer(question.folded)
            for at in self._within(*hit.span())
        }
        lone = {word.start for word in question.words if len(word.text) == 1} if by_words else set()
        rarity = context.assembly.knowledge.indexes.keywords.rarity(unit.text for unit in query.units)
        for at, (unit, weight) in enumerate(zip(query.units, query.weights, strict=True)):
            relates = not is_han(unit.text) and bool(_paraphrases().longest([unit]))  # as "make" does, though light
            optional = ((weight <= LIGHT and not relates) or at in idle) and at not in named
            neighbours = [other for other in (at - 1, at + 1) if self._touch(at, other)]
            # A character that is a word by itself is not expected to keep its neighbours.
            alone = (
                unit.start in lone
                if by_words
                else all(query.weights[one] <= LIGHT or one in idle for one in neighbours)
            )
            weighed = SLIGHT if optional else max(rarity[unit.text], SLIGHT)
            yield Need(*unit, weighed, optional, () if alone else pairs[at], reworded[at])

    def _is_asked_class(self, start: int) -> bool:
        return self._within(start, start + 1) == [self.query.slot] and self.query.weights[self.query.slot] < 1

    def _touch(self, at: int, other: int) -> bool:
        units = self.query.units
        return 0 <= other < len(units) and abs(units[at].start - units[other].start) == 1

    def _rewordings(self, context: Context) -> Iterator[tuple[int, int, Sequence[str]]]:
        tokens = self.question.tokens
        for start, end, groups in _paraphrases().every(tokens):
            yield start, end, [other for group in groups for other in group]
        for match, concept in context.assembly.once(Graph).declared.mentioned(tokens):
            yield match.start, match.end, concept.names


def joined(*covers: Cover) -> Cover:
    return tuple(map(max, zip(*covers, strict=True)))


@cache
def _paraphrases() -> Phrases[Sequence[str]]:
    return Phrases((phrase, group) for group in words("reasoning", "paraphrases") for phrase in group)
