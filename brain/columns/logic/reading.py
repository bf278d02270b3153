"""A puzzle's statements as claims."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from brain import Source
from brain.columns.logic.claims import Atom, Claim, If, Not, negated
from brain.columns.logic.evidence import Evidence
from brain.columns.logic.glossary import Glossary
from brain.columns.logic.meaning import Interpreter
from brain.columns.logic.puzzle import Puzzle
from brain.columns.logic.scales import Scales
from brain.columns.logic.syntax import Parser
from brain.columns.logic.trees import Unreadable
from brain.columns.logic.wording import Phrase, Wording, show


class NotUnderstood(Exception):
    def __init__(self, statement: str) -> None:
        self.statement = statement


@dataclass(frozen=True)
class Premise:
    text: str
    claim: Claim
    origin: Literal["stated", "assumed", "cited"] = "stated"
    source: Source | None = None


@dataclass(frozen=True)
class Argument:
    premises: Sequence[Premise]
    conclusion: Claim
    asked: str
    glossary: Glossary
    scales: Scales
    assumptions: Sequence[str]

    @property
    def claims(self) -> list[Claim]:
        return [premise.claim for premise in self.premises]

    @property
    def has_logic(self) -> bool:
        """A few plain statements before a question are only its background."""
        return any(not isinstance(claim.body if isinstance(claim, Not) else claim, Atom) for claim in self.claims)


def read_argument(puzzle: Puzzle, words: Wording, cited: Sequence[tuple[Phrase, Source]] = ()) -> Argument:
    """A stated premise that cannot be read raises `NotUnderstood`; a cited one is left out."""
    statements: list[tuple[Phrase, Source | None]] = [*cited, *((premise, None) for premise in puzzle.premises)]
    evidence = Evidence([*puzzle.scenes, *(phrase for phrase, _ in statements), puzzle.conclusion], words)
    parser = Parser(words, evidence)
    parsed: list[tuple[str, Claim, Source | None]] = []
    for phrase, source in statements:
        try:
            parsed.append((show(phrase), parser.parse(phrase), source))
        except Unreadable:
            if not source:
                raise NotUnderstood(show(phrase)) from None
    current = asked = _as_a_statement(puzzle.conclusion, words, evidence)
    try:
        conclusion = parser.parse(puzzle.conclusion, asked=bool(puzzle.premises))
        halves = words.match("supposing", puzzle.conclusion)
        if halves and isinstance(conclusion, If) and not (puzzle.framed and puzzle.premises):
            # "If it rains, will we go?" gives a premise and asks about the rest.
            parsed.append((show(halves["a"]), conclusion.condition, None))
            conclusion, asked = conclusion.result, _as_a_statement(words.trim("loose", halves["b"]), words, evidence)
        interpreter = Interpreter([*(tree for _, tree, _ in parsed), conclusion], puzzle, words, evidence)
        premises = []
        for current, tree, source in parsed:
            premises.append(Premise(current, interpreter.claim(tree), "cited" if source else "stated", source))
        current = asked
        conclusion = interpreter.claim(conclusion, asked=True)
    except Unreadable:
        raise NotUnderstood(current) from None

    if puzzle.scenes and not interpreter.scales.members:  # nothing is put in order, so they are premises after all
        return read_argument(replace(puzzle, premises=[*puzzle.scenes, *puzzle.premises], scenes=[]), words, cited)
    glossary = interpreter.glossary
    premises += [Premise(words.say("no_ties"), claim, "assumed") for _, claim in interpreter.scales.without_ties()]
    assumptions = [
        *(words.say("exclusive", statement=show(phrase)) for phrase in parser.exclusive),
        *(words.say("granted", kind=kind) for kind in glossary.granted),
        *(words.say("referred", clause=c, thing=glossary.name(t)) for c, t in glossary.referred.items()),
    ]
    if puzzle.denied:
        conclusion, asked = negated(conclusion), words.say("not_so", sentence=asked)
    return Argument(premises, conclusion, asked, glossary, interpreter.scales, list(dict.fromkeys(assumptions)))


def _as_a_statement(asked: Phrase, words: Wording, evidence: Evidence) -> str:
    """ "Is Ann tall" becomes "Ann is tall"."""
    if not (holes := words.match("inverted", asked)):
        return show(asked)
    rest, cut = holes["a"], evidence.cut(holes["a"])
    classes = ("ordering", "adjective", "aspect") if words.has("ordering", rest) else ()
    starts = [at for name in classes for at in words.places(name, rest)]
    width = words.opening("pronoun", rest) or evidence.name(rest) or min(filter(None, starts), default=0)
    width = width or (len(cut.subject) if cut and cut.score > 0 else 0)
    width -= width > 1 and bool(words.ending("article", rest[:width]))
    return f"{show(rest[:width])} {holes['verb'][0].text} {show(rest[width:])}" if width else show(asked)
