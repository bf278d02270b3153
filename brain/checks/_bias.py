"""What the bias checks share: a rule is a combination of classes of cue words, in language/*/biases.yaml."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from itertools import combinations, pairwise, product

from brain import Candidate, Context, Finding, Question
from brain.core.pipeline import Check
from brain.core.question import Language
from brain.language.folding import fold
from brain.language.lexicon import lexicon, say
from brain.language.tokens import Phrases, tokenize

Cues = Mapping[str, Sequence[tuple[int, int]]]  # where each class occurs
SHORTEST, SHORTEST_CALCULATION = 6, 24  # in tokens: anything shorter has no room for an argument
CLAUSE_ENDS = frozenset(",;.。?!\n")
MOST_TRIED = 4  # occurrences of one class


def check(kind: str) -> Check:
    def run(question: Question, candidate: Candidate, context: Context) -> Finding | None:
        if len(question.tokens) < (SHORTEST_CALCULATION if candidate.route == "intuition" else SHORTEST):
            return None
        language = question.language
        rules = lexicon("biases", language)["biases"][kind]
        cues = _cues(question.folded, language)
        for rule in rules["question"]:
            if spans := _match(rule, cues, language):
                return _finding(kind, "question", _quote(question.text, spans), language)
        for rule in rules.get("evidence", ()) if candidate.sources and candidate.status == "answered" else ():
            quotes = "\n".join(source.quote for source in candidate.sources)
            if _match(rule["asked"], cues, language) and (
                spans := _match(rule["cited"], _cues(fold(quotes), language), language)
            ):
                return _finding(kind, "evidence", _quote(quotes, spans), language)
        return None

    run.__name__ = kind
    return run


def _match(rule: str, cues: Cues, language: Language) -> Sequence[tuple[int, int]]:
    """Separate words, close together, for as many of a rule's classes as it needs; none if one marked - is there."""
    needed, *names = rule.split()
    present = [cues[name][:MOST_TRIED] for name in names if name in cues]
    if len(present) < int(needed) or any(name[1:] in cues for name in names if name[0] == "-"):
        return ()
    reach = lexicon("biases", language)["reach"]
    for classes in combinations(present, int(needed)):
        for spans in map(sorted, product(*classes)):
            if spans[-1][1] - spans[0][0] <= reach and all(a[1] <= b[0] for a, b in pairwise(spans)):
                return spans
    return ()


@lru_cache(maxsize=16)  # six checks look at the same text, for each candidate
def _cues(folded: str, language: Language) -> Cues:
    tokens = tokenize(folded)
    found: dict[str, list[tuple[int, int]]] = defaultdict(list)
    for match in _phrases(language).every(tokens):
        for name in match.meanings:
            found[name].append((match.start, match.end))
    if figures := [(token.start, token.end) for token in tokens if token.text.isdigit()]:
        found["figure"] += figures
    return dict(found)


@cache
def _phrases(language: Language) -> Phrases[str]:
    classes = lexicon("biases", language)["cues"]
    return Phrases.of({name: [cue.replace("_", " ") for cue in listed.split()] for name, listed in classes.items()})


def _quote(text: str, spans: Sequence[tuple[int, int]]) -> str:
    """The clauses from the first cue to the last, as they were written."""
    folded = fold(text)

    def ends_a_clause(at: int) -> bool:
        return folded[at] in CLAUSE_ENDS and not (folded[at - 1].isdigit() and folded[at + 1 : at + 2].isdigit())

    start = next((at + 1 for at in reversed(range(spans[0][0])) if ends_a_clause(at)), 0)
    end = next((at for at in range(spans[-1][1], len(text)) if ends_a_clause(at)), len(text))
    return text[start:end].strip()


def _finding(kind: str, where: str, trigger: str, language: Language) -> Finding:
    counter = say(language, f"biases.{kind}_{where}")
    message = say(
        language, f"biases.in_the_{where}", name=say(language, f"biases.{kind}"), trigger=trigger, counter=counter
    )
    return Finding(message, kind=kind, trigger=trigger, counter_question=counter)
