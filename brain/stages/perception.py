"""L1, the thalamus: reads the question and ranks what it might be asking for."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

from brain import Context, Question, Tool, hookimpl
from brain.core.errors import StoreError
from brain.core.question import Span, Token
from brain.language.courtesy import small_talk
from brain.language.folding import fold
from brain.language.lexicon import words
from brain.language.prototypes import Prototypes
from brain.language.reading import read
from brain.language.terms import terms
from brain.language.tokens import Match, Phrases, outermost, tokenize

if TYPE_CHECKING:
    from brain.assembly import Assembly

PLUGIN_CUE = 0.8  # the weight of a cue that a column or tool brings
OWN_EXAMPLE = 0.99  # and of one of its examples, word for word
FOLLOW_UP = 0.8  # and of the last turn's intent: more than an ordinary cue, less than a sure one
FIRST_YEAR = 1000  # 1998年 is a date, where 30年 is a quantity
_PAUSE = re.compile(r"[,;。?!]+|\.(?= )")
_DIGITS = re.compile(r"\d+(?:\.\d+)?")


@dataclass(frozen=True, eq=False)
class Cue:
    """A rule of the fast channel. It fires when one of its words occurs and the question has enough of each count."""

    intent: str
    weight: float
    words: tuple[str, ...] = ()
    numbers: int = 0
    quantities: int = 0
    clauses: int = 0


class Label(NamedTuple):
    """What a word says of a question other than its intent. `kind` is a section of perception.yaml."""

    kind: str
    name: str


class Thalamus:
    def __init__(self, assembly: "Assembly") -> None:
        self._assembly = assembly
        self._settings = assembly.config.settings.perception
        cues = list(_cues(assembly))
        self._wordless = [cue for cue in cues if not cue.words]
        self._words: Phrases[Cue | Label] = Phrases((word, cue) for cue in cues for word in cue.words)
        for word, label in _labels(self._settings.domains):
            self._words.add(word, label)

    def perceive(self, question: Question, context: Context) -> Question:
        question = read(question)
        if question.turns:
            question = _whole(question, context)
        cues, labels = self._find(question)
        evidence = _fired(cues, question)
        follows_up = bool(question.turns) and (bool(labels["follow_ups"]) or question.turns[-1].status == "clarify")
        follows_up = follows_up or bool(question.asked)
        if follows_up and not question.asked:
            evidence.append((question.turns[-1].intent, FOLLOW_UP))
        intents = _combined(evidence)
        cued = max(intents.values(), default=0.0)
        sure = cued > self._settings.cue_confidence
        perceived: dict[str, Any] = {
            "intents": intents if sure else self._by_similarity(question, intents),
            "follows_up": follows_up,
            "query_type": _query_type(labels["query_types"], question),
            "domain": max(labels["domains"], key=labels["domains"].count, default=None),
            "cortex_weights": _cortex_weights(labels["senses"], context),
        }
        how = {
            "channel": "cues" if sure else "semantic_fallback",
            "cue_confidence": cued,
            "threshold": self._settings.cue_confidence,
            "turns": len(question.turns),
        }
        context.record("perceived", how | perceived)
        return question.but(**perceived)

    def _find(self, question: Question) -> tuple[list[Cue], dict[str, list[str]]]:
        """The cues whose words occur, each once, and by kind the labels of words that are not inside longer ones."""
        cues = dict.fromkeys(self._wordless)
        found: dict[str, list[Match[str]]] = defaultdict(list)
        for start, end, meanings in self._words.every(_anchored(question)):
            for meaning in meanings:
                if isinstance(meaning, Cue):
                    cues[meaning] = None
                else:
                    found[meaning.kind].append(Match(start, end, [meaning.name]))
        labels: dict[str, list[str]] = defaultdict(list)
        for kind, matches in found.items():
            labels[kind] = [match.meanings[0] for match in outermost(matches)]
        return list(cues), labels

    def _by_similarity(self, question: Question, cued: dict[str, float]) -> dict[str, float]:
        similar = self._assembly.once(_prototypes).similarities(_shape(question.folded))
        near = [(intent, cosine) for intent, cosine in similar.items() if cosine >= self._settings.min_similarity]
        # The default is as likely as a prototype that is only just near enough, so anything nearer beats it.
        default = self._settings.default_intent
        ranked = _combined([*cued.items(), *near])
        return _combined((ranked | {default: max(ranked.get(default, 0), self._settings.min_similarity)}).items())


def _whole(question: Question, context: Context) -> Question:
    """A follow-up with what it leaves out put in."""
    from brain.sessions.followups import resolved

    turns = [turn for turn in question.turns if not small_talk(tokenize(fold(turn.question)))]
    question = question.but(turns=turns)  # a "thanks" in between changes no subject
    if not turns or small_talk(question.tokens):
        return question
    try:
        context.assembly.knowledge.catch_up()
        text = resolved(question, context.but(question=question))
    except StoreError:  # formulas and tools follow up by themselves
        return question
    if not text:
        return question
    context.note("resolved", asked=question.text, understood=text)
    return read(question.but(text=text, asked=question.text))


def _cues(assembly: "Assembly") -> Iterator[Cue]:
    for intent, rules in words("intents", "cues").items():
        yield from (Cue(intent, **rule) for rule in rules)
    for intent, answerer in _answerers(assembly):
        for weight, phrases in ((PLUGIN_CUE, answerer.cues), (OWN_EXAMPLE, answerer.examples)):
            if phrases:
                yield Cue(intent, weight, tuple(phrases))


def _labels(own_domains: Mapping[str, list[str]]) -> Iterator[tuple[str, Label]]:
    for kind in ("query_types", "senses", "domains", "follow_ups"):
        for name, listed in words("perception", kind).items():
            yield from ((word, Label(kind, name)) for word in listed)
    for name, listed in own_domains.items():
        yield from ((word, Label("domains", name)) for word in [name, *listed])


def _answerers(assembly: "Assembly") -> Iterator[tuple[str, Tool]]:
    yield from ((lane.column.intent, lane.column) for lane in assembly.lanes.values())
    yield from (("TOOL", tool) for tool in assembly.tools)


def _prototypes(assembly: "Assembly") -> Prototypes:
    listed = [*words("intents", "prototypes").items()]
    listed += [(intent, answerer.examples) for intent, answerer in _answerers(assembly)]
    return Prototypes((_shape(fold(example)), intent) for intent, examples in listed for example in examples)


def _shape(folded: str) -> list[str]:
    """A question's terms with all numbers alike: which number it is says nothing about the intent."""
    return terms(_DIGITS.sub(" 0 ", folded))


def _anchored(question: Question) -> list[Token]:
    """The tokens between « and », by which a listed phrase says that it opens or closes the question."""
    tokens, length = question.tokens, len(question.text)
    closed = tokens and tokens[-1].text in "?。.!"
    return [Token("«", -1, 0), *(tokens[:-1] if closed else tokens), Token("»", length, length + 1)]


def _fired(cues: list[Cue], question: Question) -> list[tuple[str, float]]:
    amounts = list(_amounts(question.spans))
    numbers, quantities = len(amounts), sum(span.kind == "quantity" for span in amounts)
    clauses = len(_PAUSE.split(question.folded.rstrip("。.?! ")))
    return [
        (cue.intent, cue.weight)
        for cue in cues
        if numbers >= cue.numbers and quantities >= cue.quantities and clauses >= cue.clauses
    ]


def _amounts(spans: Iterable[Span]) -> Iterator[Span]:
    """The numbers and quantities, without those that make up a date."""
    date_ends = None
    for span in spans:
        number, unit = span.readings[0]
        if (unit == "year" and number >= FIRST_YEAR) or span.start == date_ends:
            date_ends = span.end
        elif span.kind != "unit":
            yield span


def _combined(evidence: Iterable[tuple[str, float]]) -> dict[str, float]:
    """Each intent's confidence, taking its pieces of evidence as independent. Best first."""
    doubt: dict[str, float] = defaultdict(lambda: 1.0)
    for intent, weight in evidence:
        doubt[intent] *= 1 - weight
    return {intent: round(1 - doubt[intent], 4) for intent in sorted(doubt, key=doubt.__getitem__)}


def _query_type(found: list[str], question: Question) -> str:
    if len(question.spans) > 1:  # "what is 3 plus 4" asks for no definition
        found = [kind for kind in found if kind != "definition"]
    return next((kind for kind in words("perception", "query_types") if kind in found), "value")


def _cortex_weights(senses: list[str], context: Context) -> dict[str, float]:
    table = context.config.cortex_weights if senses else {}
    return {domain: sum(w for sense, w in weights.items() if sense in senses) for domain, weights in table.items()}


@hookimpl(trylast=True)
def brain_perceive(question: Question, context: Context) -> Question:
    return context.assembly.once(Thalamus).perceive(question, context)
