"""What may not be quoted, however well it matches."""

from collections.abc import Callable

from brain import Gene
from brain.columns.fact.lines import Page, page_of
from brain.language.names import Name
from brain.language.query import Query

Opening = Callable[[str], Gene | None]  # the first gene of a document


def quotable(query: Query, gene: Gene, opening: Opening) -> list[bool]:
    """For each line, whether it can be about the things that the question names."""
    page = page_of(gene)
    if gene.pooled and not _is_subject(query, page):
        return [False] * len(page.lines)
    verdicts = [_about(name, page, _in_view(name, gene, opening)) for name in query.names]
    return [all(verdict[at] for verdict in verdicts) for at in range(len(page.lines))]


def _is_subject(query: Query, page: Page) -> bool:
    """General knowledge has words in common with every question, and with every calculation, but answers few."""
    said = page.heading_terms.union(*(line.terms for line in page.lines))
    if not all(unit.text in said for unit in query.units if unit.text[0].isdigit()):
        return False
    weighty = [unit.text for unit, weight in zip(query.units, query.weights, strict=True) if weight == 1]
    headed = not page.heading_terms.isdisjoint(weighty) or any(s.terms <= page.heading_terms for s in query.synonyms)
    return headed or (len(weighty) > 1 and said.issuperset(weighty))


def _in_view(name: Name, gene: Gene, opening: Opening) -> bool:
    """Whether the name is the subject as the passage begins. The nearest heading that speaks of it decides."""
    page = page_of(gene)
    for heading in reversed(page.heading.split("\n")):
        if (verdict := _speaks_of(name, heading)) is not None:
            return verdict
    if not name.required or any(name.pattern.search(line.folded) for line in page.lines):
        return not name.required
    # A manual may name its product once, at the start. That holds only while no other such name comes up.
    if not (first := opening(gene.document)) or any(name.stranger(line.folded) for line in page.lines):
        return False
    start = "\n".join([page_of(first).heading, *(line.folded for line in page_of(first).lines)])
    return bool(name.pattern.search(start)) and not name.stranger(f"{start}\n{page.heading}")


def _about(name: Name, page: Page, in_view: bool) -> list[bool]:
    """A part number stays the subject until a rival is named. A contrast holds for its own line only."""
    verdicts = []
    for line in page.lines:
        verdict = _speaks_of(name, line.folded)
        verdicts.append(in_view if verdict is None else verdict)
        in_view = verdicts[-1] if name.required else in_view
    return verdicts


def _speaks_of(name: Name, text: str) -> bool | None:
    return True if name.pattern.search(text) else False if name.rival.search(text) else None
