"""One question put to the documents: who is heard first, and how hard they are read."""

from collections.abc import Iterator, Sequence
from functools import cache, cached_property, partial

from brain import Context, Gene, Hit, Question
from brain.columns.fact.guards import quotable, under_subject
from brain.columns.fact.lines import page_of
from brain.columns.fact.pairs import in_context, restated
from brain.columns.fact.reader import Choice, Reader
from brain.columns.fact.sheet import Sheet
from brain.columns.fact.weights import weights_for
from brain.core.errors import FileError
from brain.knowledge.respelling import respelt
from brain.language.folding import fold
from brain.language.gist import gist, subject_of
from brain.language.query import query_of
from brain.language.reading import read

LEADING = 2  # a lesser group of passages is worth the cross-encoder's time only with one of this many best hits
LEADING_FOREIGN = 3
MOST_UNITS = 200  # a longer text is no question that a sentence or two could answer
MOST_IN_SEQUEL = 4  # words
LONGEST_EARLIER = 120  # characters
SPARE_SECONDS = 2.0  # with less time left than this, keywords have to do


def in_sequel(question: Question, earlier: str) -> Question | None:
    """A brief question may go on from the one before, whose subject then sets its scene."""
    text = question.asked or question.text
    if len(earlier) > LONGEST_EARLIER or not 0 < len(gist(fold(text))) <= MOST_IN_SEQUEL:
        return None
    return read(question.but(text=f"{subject_of(fold(earlier))}, {text}"))


class Inquiry:
    def __init__(self, question: Question, context: Context) -> None:
        self._keywords = context.assembly.knowledge.indexes.keywords
        context.assembly.knowledge.catch_up()
        question, self.slips = respelt(question, self._keywords, context.assembly.knowledge.documents)
        self.question = question
        self.query = query_of(question, context.config.knowledge)
        self.fault: FileError | None = None  # of the models, if they failed
        self.settings = context.settings
        self.genes = context.assembly.knowledge.documents.genes
        self._context = context
        self.has_subject = bool(self.query.words and gist(question.folded)) and len(self.query.units) <= MOST_UNITS
        self.hits = context.retrieve(question, context.settings["passages"]) if self.has_subject else []
        self._dense = context.assembly.knowledge.indexes.dense
        weights = weights_for(context.assembly.workspace.root)[question.language]
        self.reader = Reader(weights, context.settings["tie_margin"])

    def best(self, enough: float) -> Choice | None:
        """The first choice that is sure enough, else the likeliest. Only a definition can displace the first."""
        made: list[Choice] = []
        for choice in self._choices():
            documents = list(dict.fromkeys(hit.gene.document for hit in choice.sheet.hits))
            judged = {"mode": choice.mode, "gene": choice.gene.id, "confidence": round(choice.confidence, 4)}
            self._context.note("read", documents=documents, **judged, enough=enough)
            made.append(choice)
            undefined = self.question.query_type == "definition" and not choice.measures["defines"]
            if choice.confidence >= enough and not (undefined and self._pool_defines and not choice.gene.pooled):
                return choice
        return max(made, key=lambda choice: choice.confidence, default=None)

    def sheets(self) -> Iterator[Sheet]:
        """The user's documents in force, then those that they supersede, then the genepool, own language first."""
        standing = [
            2 + self._is_foreign(hit) if hit.gene.pooled else int(bool(self._keywords.successor(hit.gene)))
            for hit in self.hits
        ]
        for rank in sorted(set(standing)):
            if sheet := self._sheet([hit for hit, its in zip(self.hits, standing, strict=True) if its == rank]):
                yield sheet

    def score(self, sheet: Sheet, row: int) -> float:
        assert self._dense
        return self._dense.reranker.score(restated(sheet, row), in_context(sheet, row))

    def cosine(self, sheet: Sheet, row: int) -> float:
        assert self._dense
        embedder = self._dense.embedder
        return float(embedder.query(self.question.text) @ embedder.sentence(in_context(sheet, row)))

    def foreign(self, hits: Sequence[Hit]) -> Sheet | None:
        """The leading passages that are not in the question's language."""
        return self._sheet(list(filter(self._is_foreign, hits[:LEADING_FOREIGN])))

    def successor(self, gene: Gene) -> Gene | None:
        return self._gene(self._keywords.successor(gene))

    @cached_property
    def rarity(self) -> dict[str, float]:
        return self._keywords.rarity(
            {*self.query.terms, *(term for word in gist(self.question.folded) for term in word.terms)}
        )

    def _choices(self) -> Iterator[Choice]:
        for number, sheet in enumerate(self.sheets()):
            lexical = self.reader.by_keywords(sheet)
            unsure = lexical.confidence < self.settings["rerank_below"]
            worthwhile = not number or sheet.hits[0].gene.id in [hit.gene.id for hit in self.hits[:LEADING]]
            if not (self._dense and unsure and worthwhile and self._context.remaining > SPARE_SECONDS):
                yield lexical
                continue
            try:
                yield from self._with_models(lexical)
            except FileError as error:
                self.fault, self._dense = error, None
                yield lexical

    def _with_models(self, lexical: Choice) -> Iterator[Choice]:
        hits = lexical.sheet.hits
        if not all(map(self._is_foreign, hits)):
            rows = self.reader.shortlist(lexical, self.settings["rerank_sentences"])
            scores = {row: self.score(lexical.sheet, row) for row in rows}
            yield self._noted(self.reader.by_scores(lexical, scores, partial(self.cosine, lexical.sheet)))
        if sheet := self.foreign(hits):
            ratings = partial(self.cosine, sheet), partial(self.score, sheet)
            yield self._noted(self.reader.across_languages(sheet, *ratings, self.settings["rerank_sentences"]))

    def _is_foreign(self, hit: Hit) -> bool:
        return page_of(hit.gene).language != self.question.language

    def _noted(self, choice: Choice) -> Choice:
        lines = [{"gene": choice.gene_of(row).id, "score": round(score, 2)} for row, score in choice.scores.items()]
        self._context.note("reranked", rerank_below=self.settings["rerank_below"], sentences=lines)
        return choice

    def _sheet(self, hits: Sequence[Hit]) -> Sheet | None:
        opening = cache(lambda document: self._gene(self._keywords.opening(document)))
        hits = [Hit(under_subject(self.query, hit.gene, opening), hit.score) for hit in hits]
        allowed = [quotable(self.query, hit.gene) for hit in hits]
        return Sheet(self.question, self.query, hits, allowed, self.rarity) if any(map(any, allowed)) else None

    @property
    def _pool_defines(self) -> bool:
        sheet = self._sheet([hit for hit in self.hits if hit.gene.pooled])
        return bool(sheet and sheet.measures["defines"].any())

    def _gene(self, number: int | None) -> Gene | None:
        return self.genes([number]).get(number) if number else None
