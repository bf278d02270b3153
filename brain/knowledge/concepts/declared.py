"""The concepts and edges that are declared in genepool/**/*concepts.yaml."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count
from typing import NamedTuple, get_args

from pydantic import Field

from brain.core.documents import Gene
from brain.core.question import Language, Token
from brain.core.settings import Word
from brain.core.yamlfile import Strict
from brain.knowledge.concepts.extraction import Edge, Relation
from brain.knowledge.concepts.shelf import PoolFile
from brain.knowledge.concepts.statements import Statement
from brain.language.folding import fold, language_of
from brain.language.lexicon import say
from brain.language.tokens import Match, Phrases, tokenize


class Entry(Strict):
    names: list[Word] = Field(default_factory=list)
    is_a: list[Word] = Field(default_factory=list)
    part_of: list[Word] = Field(default_factory=list)
    depends_on: list[Word] = Field(default_factory=list)
    causes: list[Word] = Field(default_factory=list)


class ConceptFile(Strict):
    concepts: dict[Word, Entry]


@dataclass(eq=False)
class Concept:
    names: list[str] = field(default_factory=list)

    def name(self, language: Language) -> str:
        return next((name for name in self.names if language_of(name) == language), self.names[0])


class Arc(NamedTuple):
    source: Concept
    relation: Relation
    target: Concept
    file: str
    bundled: bool
    number: int  # negative, so that it can stand for a gene's id

    def edge(self, language: Language) -> Edge:
        """As if its file had said it in a sentence."""
        source, target = self.source.name(language), self.target.name(language)
        text = say(language, f"reasoning.{self.relation}", source=source, target=target)
        _, *folders, _ = self.file.split("/")
        gene = Gene(self.number, self.file, "", text, domain=next(iter(folders), None), role="causal", pooled=True)
        return Edge(fold(source), self.relation, fold(target), Statement(gene, 0, len(text)))


class Declared:
    """Entries that share a name, in any file, are one concept."""

    def __init__(self, files: Sequence[PoolFile[ConceptFile]]) -> None:
        self._by_name: dict[str, Concept] = {}
        self._phrases: Phrases[Concept] = Phrases()
        self._arcs: dict[Concept, list[Arc]] = defaultdict(list)
        entries = [(file, name, entry) for file in files for name, entry in file.content.concepts.items()]
        for _, name, entry in entries:
            self._concept(name, *entry.names)
        numbers = count(-1, -1)
        self.arcs = [
            Arc(self._concept(name), relation, self._concept(other), file.name, file.bundled, next(numbers))
            for file, name, entry in entries
            for relation in get_args(Relation)
            for other in getattr(entry, relation.lower())
        ]
        for arc in self.arcs:
            self._arcs[arc.source].append(arc)
            self._arcs[arc.target].append(arc)

    @property
    def concepts(self) -> list[Concept]:
        return list(dict.fromkeys(self._by_name.values()))

    def named(self, name: str) -> Concept | None:
        """By its very name first, or HTTPS would be the plural of HTTP."""
        folded = fold(name)
        whole = (match for match in self._phrases.longest(tokenize(folded)) if match[:2] == (0, len(folded)))
        return self._by_name.get(folded.lower()) or next((match.meanings[0] for match in whole), None)

    def mentioned(self, tokens: Sequence[Token]) -> Iterator[tuple[Match[Concept], Concept]]:
        for match in self._phrases.longest(tokens):
            word = next(token.text for token in tokens if token.start == match.start)
            yield match, next((one for one in match.meanings if one is self._by_name.get(word)), match.meanings[0])

    def around(self, concept: Concept) -> Sequence[Arc]:
        return self._arcs.get(concept, ())

    def _concept(self, *names: str) -> Concept:
        concept = next(filter(None, (self._by_name.get(fold(name).lower()) for name in names)), None) or Concept()
        for name in names:
            if fold(name).lower() not in self._by_name:
                concept.names.append(name)
                self._by_name[fold(name).lower()] = concept
                self._phrases.add(name, concept)
        return concept
