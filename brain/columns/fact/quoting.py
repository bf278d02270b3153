"""From the chosen lines to the words of the answer: a sentence or two, or a whole list."""

from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise

from brain import Gene
from brain.columns.fact.lines import LONGEST_ANSWER, Line, page_of
from brain.columns.fact.reader import ABOUT_LIST, ELLIPSIS, Choice

Fetch = Callable[[Sequence[int]], Mapping[int, Gene]]
MOST_GENES = 5  # that a list may run to, on either side of the one that was found


def quote(choice: Choice, fetch: Fetch) -> str:
    if _wants_list(choice):
        return _whole_list(choice.gene, fetch)
    gene, lines = choice.gene, excerpt(choice)
    if key := page_of(gene).key:  # a cell means nothing without the one that names its row
        if len(gene.text) <= LONGEST_ANSWER[choice.sheet.question.language]:
            return gene.text
        if lines[0].start > key:
            return gene.text[:key] + ELLIPSIS + joined(gene, [choice.line])
    return joined(gene, lines)


def excerpt(choice: Choice) -> list[Line]:
    """The lines to quote. A question in the text, or a way to do something, runs on for as long as there is room."""
    sheet = choice.sheet
    lines = [sheet.lines[row] for row in choice.rows]
    limit = LONGEST_ANSWER[sheet.question.language]
    instructs = sheet.question.query_type == "how-to" and (
        choice.gene.role == "procedure" or choice.measures["heading"] > 0.7
    )
    for row in range(choice.row + 1, len(sheet.lines)):
        before, line = sheet.lines[row - 1 : row + 1]
        open_ended = before.folded.endswith(("?", ":")) or instructs
        longer = sorted({*lines, line}, key=lambda line: line.start)
        if (
            sheet.passage[row] != sheet.passage[choice.row]
            or not open_ended
            or len(joined(choice.gene, longer)) > limit
        ):
            break
        if "\n" in choice.gene.text[before.end : line.start] and not before.folded.endswith(("?", ":")):
            break
        lines = longer
    return lines


def joined(gene: Gene, lines: Sequence[Line]) -> str:
    """The lines as they are written, with a mark wherever text between them is left out."""
    gaps = (gene.text[one.end : other.start] for one, other in pairwise(lines))
    joints = ["", *(ELLIPSIS if gap.strip() else gap[:1] for gap in gaps)]
    return "".join(joint + gene.text[line.start : line.end] for joint, line in zip(joints, lines, strict=True))


def _wants_list(choice: Choice) -> bool:
    """Whether the question is about a list as a whole, and not about one of its items."""
    sheet, measures, lines = choice.sheet, choice.measures, page_of(choice.gene).lines
    items = [line.item for line in lines if line.item]
    if len(items) < 2 or sheet.query.kind or measures["defines"]:
        return False
    leads = [line for line, following in pairwise(lines) if following.item and not line.item]
    if not choice.line.item:
        return choice.line in leads or (sheet.question.query_type == "how-to" and not measures["words_rest"])
    if measures["words_before"] > measures["words"] and any(sheet.lines[row] in leads for row in choice.rows):
        return True
    steps = sheet.question.query_type == "how-to" and any(item.number for item in items)
    return measures["heading"] >= (0.5 if steps else ABOUT_LIST) * measures["line"]


def _whole_list(gene: Gene, fetch: Fetch) -> str:
    """With the parts of it that are in the genes before and after. Each of those may repeat the lead."""
    near = {**fetch(range(gene.id - MOST_GENES, gene.id + MOST_GENES + 1)), gene.id: gene}
    first = last = gene.id
    while first - 1 in near and _runs_on(near[first - 1], near[first]):
        first -= 1
    while last + 1 in near and _runs_on(near[last], near[last + 1]):
        last += 1
    lead = near[first].text.partition("\n")[0] + "\n"
    lines = page_of(near[first]).lines
    start = next((line.start for line, after in pairwise(lines) if after.item or line.item), 0)  # at its lead
    return "\n".join(
        [near[first].text[start:], *(near[at].text.removeprefix(lead) for at in range(first + 1, last + 1))]
    )


def _runs_on(gene: Gene, following: Gene) -> bool:
    if (gene.document, gene.headings) != (following.document, following.headings):
        return False
    before, after = ([line.item for line in page_of(one).lines if line.item] for one in (gene, following))
    same_lead = gene.text.partition("\n")[0] == following.text.partition("\n")[0]
    return bool(before and after) and (same_lead or after[0].follows(before[-1]))
