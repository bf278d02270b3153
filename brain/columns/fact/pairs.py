"""The question and the line as the models read them. Small models are easily put off, so both are pared down."""

from brain.columns.fact.lines import cue
from brain.columns.fact.sheet import Sheet
from brain.language.folding import fold
from brain.language.query import comparable

NAMED = 0.6  # of a heading has to be in the question


def restated(sheet: Sheet, row: int) -> str:
    """The question in the line's own words, as far as the thesaurus knows them: 电瓶 becomes 蓄电池."""
    text, written = sheet.question.text, sheet.lines[row].terms | sheet.pages[sheet.passage[row]].heading_terms
    used = set()
    for word in reversed(sheet.wordwise.words):
        forms = [form for form in word.others if form.terms <= written and not word.terms <= written]
        best = max(forms, key=lambda form: (form.strength, len(form.text)), default=None)
        if best and best.text not in used:
            text = text[: word.start] + best.text + text[word.end :]
            used.add(best.text)
    return text


def in_context(sheet: Sheet, row: int) -> str:
    """A line under the headings that bear on the question, and after the line that it leans on."""
    at, line = sheet.passage[row], sheet.lines[row]
    gene, lines = sheet.hits[at].gene, sheet.pages[at].lines
    place = lines.index(line)
    start = lines[place - 1].start if place and cue("refers_back").match(line.folded) else line.start
    end = lines[place + 1].end if line.folded.endswith((":", "?")) and place + 1 < len(lines) else line.end
    return f"{' '.join(_headings(sheet, row))}: {gene.text[start:end]}".removeprefix(": ")


def _headings(sheet: Sheet, row: int) -> list[str]:
    """Those that the question names and the line does not. Across languages there is no telling, so the nearest."""
    gene, asked = sheet.hits[sheet.passage[row]].gene, comparable(sheet.question.folded)
    headings = {heading: comparable(fold(heading)) for heading in (gene.title, *gene.headings) if heading}
    if sheet.pages[sheet.passage[row]].language != sheet.question.language:
        return [*headings][-2:]
    return [
        heading
        for heading, terms in headings.items()
        if len(terms & asked) >= NAMED * len(terms) and not terms <= sheet.lines[row].terms
    ]
