"""Wording a solved problem: the result, its steps, and all that was assumed or left aside."""

from functools import lru_cache
from typing import Any

from brain import Candidate, Source
from brain.columns.formula.display import natural_unit, symbol_of, typeset, value_text, written
from brain.core.answer import quantity as quantity_value
from brain.core.question import Language
from brain.language.lexicon import say
from brain.maths.expressions import Apply, Node
from brain.maths.formula import Formula
from brain.maths.problem import Known
from brain.maths.quantity import Quantity, pick
from brain.maths.typesetting import as_latex, as_text, symbol_latex, text_latex
from brain.maths.units import Unit, unit
from brain.maths.working import Step, Working

ARROWS = " → ", r" \;\Rightarrow\; "


class Reply:
    def __init__(self, working: Working, language: Language) -> None:
        self._working = working
        self._language = language
        self._stated = {q: given.options[q] for given, q in working.chain.bindings.items()}
        self._met = [option.unit for option in self._stated.values()]
        self._currency = next((one.kind for one in self._met if one.is_money and one.kind), "")
        self._shown: dict[Quantity, str] = {}

    def candidate(self, confidence: float, memo: dict[str, Any]) -> Candidate:
        working, language = self._working, self._language
        steps = [self._step(step) for step in working.steps]
        spare = [*(given.text for given in [*working.spare, *working.idle]), *working.unheeded]
        return Candidate(
            self.result(),
            confidence,
            value=self._value(),
            memo=memo,
            route="intuition" if len(steps) == 1 else "fast",
            steps=[text for text, _ in steps],
            latex=[latex for _, latex in steps],
            assumptions=self._assumptions(),
            warnings=[say(language, "formulas.unused", numbers=spare)] if spare else [],
            sources=[source_of(step.formula, language) for step in reversed(working.steps)],
        )

    def result(self) -> str:
        goal = self._working.chain.goal.quantity
        return " ".join(filter(None, [goal.label(self._language), goal.symbol, "=", self.text(goal)]))

    def text(self, quantity: Quantity) -> str:
        if quantity not in self._shown:
            currency = unit(self._currency).symbol if self._currency else ""
            self._shown[quantity] = value_text(quantity, self._working.values[quantity], self._unit(quantity), currency)
        return self._shown[quantity]

    def _unit(self, quantity: Quantity) -> Unit:
        goal, value = self._working.chain.goal, self._working.values[quantity]
        if quantity is goal.quantity and goal.unit:
            return goal.unit
        if quantity in self._stated:
            return self._stated[quantity].unit
        return (
            quantity.unit
            if quantity.is_constant or isinstance(value, tuple)
            else natural_unit(quantity, value, self._met)
        )

    def _value(self) -> dict[str, Any]:
        """Programs get the unit that was asked for or else the pack's, so that it does not change with the number."""
        goal, result = self._working.chain.goal, self._working.result
        quantity = goal.quantity
        if quantity.unit.is_money:
            return quantity_value(quantity.from_si(result)) | ({"currency": self._currency} if self._currency else {})
        if not quantity.unit.dimension and quantity.kind in ("", "ratio"):
            return quantity_value(result)
        one = goal.unit if goal.unit and goal.unit.is_standard else quantity.unit
        name = f"delta_{one.name}" if quantity.kind == "difference" and one.offset else one.name
        return quantity_value(quantity.from_si(result, one), name)

    def _step(self, step: Step) -> tuple[str, str]:
        """As text and as LaTeX: the formula, the numbers put into it, and the result."""
        formula, unknown, tree = step.formula, step.unknown, step.form or step.formula.equation
        numbers = {q.id: self._in_formula(q, formula) for q in formula.quantities if q is not unknown}
        numbers[unknown.id] = symbol = symbol_of(unknown, self._language)
        name = symbol, symbol_latex(symbol)
        general = typeset(tree, formula, self._language)
        filled = as_text(tree, numbers.__getitem__), as_latex(tree, lambda name: text_latex(numbers[name]))
        result = (shown := self.text(unknown)), text_latex(shown)
        if step.form is None:
            text, latex = (
                f"{general[i]}{arrow}{filled[i]}{arrow}{name[i]} = {result[i]}" for i, arrow in enumerate(ARROWS)
            )
        else:
            parts = [name, general, result] if formula.is_identity else [name, general, filled, result]
            text, latex = map(" = ".join, zip(*parts, strict=True))
        return text, latex

    def _in_formula(self, quantity: Quantity, formula: Formula) -> str:
        """An empirical formula takes its own units, and one with ratios of temperatures takes kelvins."""
        fixed = formula.fixed_units.get(quantity)
        if (
            not fixed
            and self._unit(quantity).offset
            and quantity.kind != "difference"
            and not _only_differences(formula.equation, quantity.id)
        ):
            fixed = unit("K")
        return value_text(quantity, self._working.values[quantity], fixed) if fixed else self.text(quantity)

    def _assumptions(self) -> list[str]:
        language, notes = self._language, []
        for quantity, origin in self._working.chain.origins.items():
            assumed = isinstance(origin, Known) or (quantity in self._stated and self._stated[quantity].is_assumed)
            if assumed and (quantity.names or not quantity.is_constant):
                word = f" ({origin.word})" if isinstance(origin, Known) and origin.word else ""
                notes.append(f"{quantity.label(language)} = {self.text(quantity)}{word}")
        notes += [pick(step.formula.entry.holds, language) for step in self._working.steps if step.formula.entry.holds]
        return list(dict.fromkeys(notes))


@lru_cache(maxsize=1024)
def source_of(formula: Formula, language: Language) -> Source:
    title = pick(formula.entry.names, language) or formula.entry.id
    return Source(formula.pack, title, written(formula.equation, formula, language))


def _only_differences(node: Node, name: str) -> bool:
    """Whether the name stands only in sums and differences, where the zero of its scale does not matter."""
    if not isinstance(node, Apply):
        return True
    return (name not in node.operands or node.operator in "=+-") and all(
        _only_differences(o, name) for o in node.operands
    )
