"""A qualitative answer, with the formulas behind it."""

import math
from fractions import Fraction

from brain import Candidate, Context, Question, Source
from brain.columns.trend.chains import Chain, best_chains
from brain.columns.trend.effects import Effect, effects
from brain.columns.trend.reading import SIGNS, Change, Reading, readings
from brain.core.answer import quantity as plain_number
from brain.core.question import Language
from brain.language.lexicon import say, words
from brain.language.tokens import tokenize
from brain.maths.formula import Formula
from brain.maths.quantity import Quantity, pick
from brain.maths.typesetting import as_text

SURE, ASSUMING, UNCLEAR = 0.97, 0.88, 0.8  # confidences
MOST_SET_ASIDE = 8  # tokens


def answer(question: Question, context: Context) -> Candidate | None:
    for reading in readings(question, context.formulas.vocabulary):
        if len(tokenize(reading.set_aside)) <= MOST_SET_ASIDE and (found := _answer(reading, question, context)):
            return found
    return None


def _answer(reading: Reading, question: Question, context: Context) -> Candidate | None:
    chains = best_chains(reading, context.formulas, context.settings["max_formulas"])
    tried = [(chain, found) for chain in chains[:8] if (found := effects(chain))]
    if not tried:
        return None
    language = question.language
    outcomes = {found[chain.steps[0][1]] for chain, found in tried}
    chain, found = tried[0]
    target = chain.steps[0][1]
    context.note("chains", formulas=[[repr(formula) for formula, _ in one.steps] for one, _ in tried])
    # A resistance does not follow the voltage across it: holding the current still is not the natural assumption.
    is_unnatural = _is_a_property(target) and not all(map(_is_a_property, chain.held))
    if len(outcomes) > 1 or is_unnatural:
        held = list(dict.fromkeys(one.label(language) for other, _ in tried for one in other.held))
        text = say(language, "trend.what_is_held", quantity=reading.asked.text, held=held)
        return Candidate(text, UNCLEAR, status="clarify", options=held) if held else None
    return _reply(reading, chain, found, language)


def _is_a_property(quantity: Quantity) -> bool:
    return any(one.short_id in words("trend", "properties") for one in quantity.lineage())


def _reply(reading: Reading, chain: Chain, found: dict[Quantity, Effect], language: Language) -> Candidate:
    effect, asked = found[chain.steps[0][1]], reading.asked
    text = say(language, "trend.result", result=_told(asked.text, effect, language))
    value = plain_number(effect.factor) if effect.factor not in (None, 1) and effect.factor else None
    if asked.change.way != "how":
        verdict = _verdict(asked.change, effect)
        text, value = say(language, f"trend.is_{verdict}") + text, {"kind": "verdict", "verdict": verdict}
    elif len(effect.signs) > 1:
        value = {"kind": "verdict", "verdict": "unknown"}
    assumptions = [say(language, "trend.held", quantity=one.label(language)) for one in chain.held]
    assumptions += [say(language, "trend.set_aside", words=reading.set_aside)] if reading.set_aside else []
    states = {one: Effect(frozenset({SIGNS[m.change.way]}), m.change.factor) for one, m in chain.given.items()}
    states |= dict.fromkeys(chain.held, Effect(frozenset({0}), 1)) | found
    steps, sources = [], []
    for formula, unknown in reversed(chain.steps):
        equation = _equation(formula, language)
        inputs = [
            _told(q.label(language), states[q], language)
            for q in formula.quantities
            if q in states and q is not unknown
        ]
        result = _told(unknown.label(language), found[unknown], language)
        steps.append(say(language, "trend.step", equation=equation, inputs=inputs, result=result))
        sources.append(Source(formula.pack, pick(formula.entry.names, language) or formula.entry.id, equation))
    confidence = ASSUMING if assumptions else SURE
    return Candidate(text, confidence, value=value, steps=steps, assumptions=assumptions, sources=sources)


def _verdict(claimed: Change, effect: Effect) -> str:
    wanted = {SIGNS[claimed.way]} if claimed.way in SIGNS else {1, -1}
    if not wanted & effect.signs:
        holds = False
    elif claimed.factor and effect.factor:
        holds = math.isclose(claimed.factor, effect.factor, rel_tol=1e-3)
    elif len(effect.signs) == 1 and not claimed.factor:
        holds = True
    else:
        return "unknown"
    return "true" if holds != claimed.denied else "false"


def _told(name: str, effect: Effect, language: Language) -> str:
    if len(effect.signs) > 1:
        return say(language, "trend.either_way", quantity=name)
    way = next(way for way, sign in SIGNS.items() if sign in effect.signs)
    if way == "same" or not effect.factor:
        return say(language, f"trend.{way}", quantity=name)
    fraction = Fraction(effect.factor).limit_denominator(1000)
    is_simple = way == "down" and math.isclose(fraction, effect.factor, rel_tol=1e-7)
    return say(
        language, f"trend.{way}_to", quantity=name, factor=str(fraction) if is_simple else f"{effect.factor:.4g}"
    )


def _equation(formula: Formula, language: Language) -> str:
    labels = {quantity.id: quantity.label(language) for quantity in formula.quantities}
    return as_text(formula.equation, lambda name: labels.get(name, name))
