"""L1, the thalamus: reads the question and ranks what it might be asking for."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, cast

from brain import Context, Question, Tool, hookimpl
from brain.core.question import QueryType
from brain.language.folding import fold
from brain.language.lexicon import words
from brain.language.prototypes import Prototypes
from brain.language.reading import read
from brain.language.terms import terms
from brain.language.tokens import Phrases

if TYPE_CHECKING:
    from brain.assembly import Assembly

PLUGIN_CUE = 0.8  # the weight of a cue that a column or tool brings
OWN_EXAMPLE = 0.99  # and of one of its examples, word for word
FOLLOW_UP = 0.95
_DIGITS = re.compile(r"\d+(?:\.\d+)?")


@dataclass(frozen=True, eq=False)
class Cue:
    """A rule of the fast channel. It fires when one of its words occurs and the question has enough numbers."""

    intent: str
    weight: float
    words: tuple[str, ...] = ()
    numbers: int = 0
    quantities: int = 0


class Thalamus:
    def __init__(self, assembly: "Assembly") -> None:
        self._assembly = assembly
        self._settings = assembly.config.settings.perception
        cues = [Cue(intent, **rule) for intent, rules in words("intents", "cues").items() for rule in rules]
        for intent, answerer in _answerers(assembly):
            cues += [Cue(intent, PLUGIN_CUE, tuple(answerer.cues))] if answerer.cues else []
            cues += [Cue(intent, OWN_EXAMPLE, tuple(answerer.examples))] if answerer.examples else []
        self._wordless = [cue for cue in cues if not cue.words]
        self._words: Phrases[Any] = Phrases((word, cue) for cue in cues for word in cue.words)
        for kind in ("query_types", "senses", "domains", "follow_ups"):
            for label, listed in words("perception", kind).items():
                for word in listed:
                    self._words.add(word, (kind, label))
        for domain, listed in self._settings.domains.items():
            for word in [domain, *listed]:
                self._words.add(word, ("domains", domain))

    def perceive(self, question: Question, context: Context) -> Question:
        question = read(question)
        cues: dict[Cue, None] = dict.fromkeys(self._wordless)
        labels: dict[str, list[str]] = defaultdict(list)
        for match in self._words.every(question.tokens):
            for meaning in match.meanings:
                if isinstance(meaning, Cue):
                    cues[meaning] = None
                else:
                    labels[meaning[0]].append(meaning[1])

        follows_up = bool(question.turns) and (bool(labels["follow_ups"]) or question.turns[-1].status == "clarify")
        intents = _combined(_fired(list(cues), question))
        if follows_up:
            intents = _combined([*intents.items(), (question.turns[-1].intent, FOLLOW_UP)])
        cued = max(intents.values(), default=0.0)
        if cued <= self._settings.cue_confidence:
            intents = self._by_similarity(question, intents)

        query_type = next(
            (kind for kind in words("perception", "query_types") if kind in labels["query_types"]), "value"
        )
        domain = max(labels["domains"], key=labels["domains"].count, default=None)
        context.note(
            "perceived",
            channel="cues" if cued > self._settings.cue_confidence else "semantic_fallback",
            cue_confidence=cued,
            threshold=self._settings.cue_confidence,
            intents=intents,
            query_type=query_type,
            domain=domain,
            senses=sorted(set(labels["senses"])),
            turns=len(question.turns),
        )
        return replace(
            question,
            intents=intents,
            follows_up=follows_up,
            query_type=cast(QueryType, query_type),
            domain=domain,
            cortex_weights=_cortex_weights(labels["senses"], context),
        )

    def _by_similarity(self, question: Question, cued: dict[str, float]) -> dict[str, float]:
        similar = self._assembly.once(_prototypes).similarities(_shape(question.folded))
        near = [(intent, cosine) for intent, cosine in similar.items() if cosine >= self._settings.min_similarity]
        # The default is as likely as a prototype that is only just near enough, so anything nearer beats it.
        default = self._settings.default_intent
        ranked = _combined([*cued.items(), *near])
        return _combined((ranked | {default: max(ranked.get(default, 0), self._settings.min_similarity)}).items())


def _answerers(assembly: "Assembly") -> Iterator[tuple[str, Tool]]:
    yield from ((lane.column.intent, lane.column) for lane in assembly.lanes.values())
    yield from (("TOOL", tool) for tool in assembly.tools)


def _prototypes(assembly: "Assembly") -> Prototypes:
    listed = [*words("intents", "prototypes").items(), *((i, a.examples) for i, a in _answerers(assembly))]
    return Prototypes((_shape(fold(example)), intent) for intent, examples in listed for example in examples)


def _shape(folded: str) -> list[str]:
    """A question's terms with all numbers alike: which number it is says nothing about the intent."""
    return terms(_DIGITS.sub(" 0 ", folded))


def _fired(cues: list[Cue], question: Question) -> list[tuple[str, float]]:
    numbers = sum(span.kind != "unit" for span in question.spans)
    quantities = sum(span.kind == "quantity" for span in question.spans)
    return [(cue.intent, cue.weight) for cue in cues if numbers >= cue.numbers and quantities >= cue.quantities]


def _combined(evidence: Iterable[tuple[str, float]]) -> dict[str, float]:
    """Each intent's confidence, taking its pieces of evidence as independent. Best first."""
    doubt: dict[str, float] = defaultdict(lambda: 1.0)
    for intent, weight in evidence:
        doubt[intent] *= 1 - weight
    return {intent: round(1 - doubt[intent], 4) for intent in sorted(doubt, key=doubt.__getitem__)}


def _cortex_weights(senses: list[str], context: Context) -> dict[str, float]:
    table = context.config.cortex_weights if senses else {}
    return {domain: sum(w for sense, w in weights.items() if sense in senses) for domain, weights in table.items()}


@hookimpl(trylast=True)
def brain_perceive(question: Question, context: Context) -> Question:
    return context.assembly.once(Thalamus).perceive(question, context)
