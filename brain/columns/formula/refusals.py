"""Saying why a problem has no answer, in a way that tells the asker what to change."""

from brain.columns.formula.display import value_text, written
from brain.columns.formula.reply import Reply
from brain.core.question import Language
from brain.language.lexicon import say
from brain.maths.formula import Formula, Unsolvable
from brain.maths.problem import Given
from brain.maths.quantity import Quantity
from brain.maths.working import Working


def lacking(working: Working, language: Language) -> str:
    missing = [quantity.label(language) for quantity in working.missing]
    text = say(language, "formulas.missing", goal=working.chain.goal.quantity.label(language), missing=missing)
    unused = [given.text for given in working.spare]
    return text + (say(language, "formulas.does_not_fit", numbers=unused) if unused else "")


def wrong_dimension(given: Given, quantity: Quantity, language: Language) -> str:
    label = quantity.label(language)
    return say(language, "formulas.dimension", quantity=label, given=given.text, unit=quantity.unit.symbol)


def impossible(failure: Unsolvable, working: Working, language: Language) -> str:
    quantity = failure.quantity
    label, origin = quantity.label(language), working.chain.origins[quantity]
    if failure.roots:
        roots = [value_text(quantity, root, quantity.unit) for root in failure.roots]
        return say(language, "formulas.roots", quantity=label, roots=roots)
    if isinstance(origin, tuple):
        return say(language, "formulas.out_of_range", quantity=label, given=[given.text for given in origin])
    if failure.broken and isinstance(origin, Formula):
        return say(language, "formulas.requirement", requirement=written(failure.broken, origin, language))
    return say(language, "formulas.no_value", quantity=label)


def clash(given: Given, quantity: Quantity, working: Working, language: Language) -> str:
    value = Reply(working, language).text(quantity)
    return say(language, "formulas.clash", given=given.text, quantity=quantity.label(language), value=value)


def contradiction(formula: Formula, language: Language) -> str:
    return say(language, "formulas.contradiction", equation=written(formula.equation, formula, language))


def reading(working: Working, language: Language) -> str:
    """One of two readings that disagree: its result, and what it takes each number for."""
    inputs = [f"{quantity.label(language)} {given.text}" for given, quantity in working.chain.bindings.items()]
    return say(language, "formulas.reading", result=Reply(working, language).result(), inputs=inputs)
