"""What may not be quoted, however well it matches."""

from collections.abc import Callable
from dataclasses import replace

from brain import Gene
from brain.columns.fact.lines import Page, page_of
from brain.knowledge.keywords import whole
from brain.language.folding import fold
from brain.language.names import Name
from brain.language.query import Query

Opening = Callable[[str], Gene | None]  # the first gene of a document


def under_subject(query: Query, gene: Gene, opening: Opening) -> Gene:
    """A manual may name its product once, at the start. If no other like it comes up, that is as good as a heading."""
    for name in query.names:
        text = fold(whole(gene))
        if name.required and not name.pattern.search(text) and (first := opening(gene.document)):
            start = fold(whole(first))
            if name.pattern.search(start) and not name.stranger(f"{start}\n{text}"):
                gene = replace(gene, headings=[name.text, *gene.headings])
    return gene


def quotable(query: Query, gene: Gene) -> list[bool]:
    """For each line, whether it can be about the things that the question names."""
    page = page_of(gene)
    if gene.pooled and not _is_subject(query, page):
        return [False] * len(page.lines)
    verdicts = [_about(name, page) for name in query.names]
    return [all(verdict[at] for verdict in verdicts) for at in range(len(page.lines))]


def _is_subject(query: Query, page: Page) -> bool:
    """General knowledge has words in common with every question, and with every calculation, but answers few."""
    said = page.heading_terms.union(*(line.terms for line in page.lines))
    said = said.union(*(one.replaced for one in query.synonyms if one.terms <= said))
    weighty = [unit.text for unit, weight in zip(query.units, query.weights, strict=True) if weight == 1]
    numbers, asked = [unit.text for unit in query.units if unit.text[0].isdigit()], query.words
    named = not page.heading_terms.isdisjoint(asked) or any(one.terms <= page.heading_terms for one in query.synonyms)
    if named and not numbers:
        return True
    return said.issuperset([*weighty, *numbers]) and (named or len(said.intersection(asked)) > 1)


def _about(name: Name, page: Page) -> list[bool]:
    """A part number stays the subject until a rival is named. A contrast holds for its own line only."""
    headings = (_speaks_of(name, heading) for heading in reversed(page.heading.split("\n")))
    in_view, verdicts = next((verdict for verdict in headings if verdict is not None), not name.required), []
    for line in page.lines:
        verdict = _speaks_of(name, line.folded)
        verdicts.append(in_view if verdict is None else verdict)
        in_view = verdicts[-1] if name.required else in_view
    return verdicts


def _speaks_of(name: Name, text: str) -> bool | None:
    return True if name.pattern.search(text) else False if name.rival.search(text) else None
