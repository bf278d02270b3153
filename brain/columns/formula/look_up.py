"""Questions without numbers: a formula by its name (欧姆定律是什么), or a value from a table (水的密度)."""

from brain import Candidate, Source
from brain.columns.formula.display import natural_unit, typeset, value_text, written
from brain.columns.formula.goals import Asking
from brain.columns.formula.layout import Layout
from brain.columns.formula.reply import source_of
from brain.core.answer import quantity as quantity_value
from brain.language.lexicon import say
from brain.maths.book import FormulaBook
from brain.maths.formula import Formula
from brain.maths.quantity import pick

MOST_SHOWN = 3
CONFIDENCE = 0.95


def look_up(layout: Layout, asking: Asking, book: FormulaBook) -> Candidate | None:
    if not layout.says_nothing_else():
        return None
    return (
        _value(layout, asking)
        if not layout.marks["formula"] and layout.said.implied
        else _formulas(layout, asking, book)
    )


def _formulas(layout: Layout, asking: Asking, book: FormulaBook) -> Candidate | None:
    language = layout.question.language
    longest = layout.formula_names
    formulas = [formula for word in longest for formula in word.formulas] if len(longest) == 1 else []
    if not formulas and layout.marks["formula"] and len(layout.mentions) == 1:
        named = [quantity for quantity, fit in layout.mentions[0].word.names.items() if fit == 1]
        formulas = [
            f for q in named for f in book.containing[q] if f.equation.operands[0] == q.id and not f.is_identity
        ]
    # A name that is also a quantity's, as 动能 is, asks for the formula only if it says so.
    if not formulas or (longest and longest[0].names and not layout.marks["formula"]):
        return None
    shown = list({repr(formula): formula for formula in reversed(formulas)}.values())[::-1][:MOST_SHOWN]
    return Candidate(
        "\n".join(_explained(formula, layout) for formula in shown),
        CONFIDENCE,
        route="intuition",
        latex=[typeset(formula.equation, formula, language)[1] for formula in shown],
        assumptions=[pick(formula.entry.holds, language) for formula in shown if formula.entry.holds],
        sources=[source_of(formula, language) for formula in shown],
    )


def _explained(formula: Formula, layout: Layout) -> str:
    language = layout.question.language
    legend = [f"{q.symbol} {q.label(language)}" for q in formula.quantities if q.symbol and (q.names or q.parent)]
    equation = written(formula.equation, formula, language)
    text = say(language, "formulas.formula", name=source_of(formula, language).title, equation=equation)
    return text + (say(language, "formulas.legend", legend=legend) if legend else "")


def _value(layout: Layout, asking: Asking) -> Candidate | None:
    found = [(q, known) for q in asking.evidence.names for known in layout.said.implied.get(q, ()) if asking.heads]
    if (
        len({known.value for _, known in found}) != 1
        or layout.row_count != 1
        or layout.question.query_type not in ("value", "definition")
    ):
        return None
    quantity, known = found[0]
    shown = next(filter(quantity.accepts, asking.units), None) or natural_unit(quantity, known.value, [])
    base = quantity.parent if quantity.body and quantity.parent else quantity
    label, text = base.label(layout.question.language), value_text(quantity, known.value, shown)
    return Candidate(
        say(layout.question.language, "formulas.table_value", word=known.word, quantity=label, value=text),
        CONFIDENCE,
        value=quantity_value(quantity.from_si(known.value), quantity.unit.name),
        route="intuition",
        sources=[Source(known.pack, known.word, f"{label} = {text}")],
    )
