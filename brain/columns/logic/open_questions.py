"""谁最高 and 能推出什么: each possible answer is put to the prover as a conclusion of its own."""

from dataclasses import replace

from brain import Candidate
from brain.columns.logic.bridges import Vocabulary
from brain.columns.logic.claims import Atom, Not, atoms, is_variable, names, negated
from brain.columns.logic.grounding import TooLarge
from brain.columns.logic.judge import ASSUMING, Judge, verdict
from brain.columns.logic.prover import Problem
from brain.columns.logic.puzzle import Puzzle, members
from brain.columns.logic.reading import Argument, read_argument
from brain.columns.logic.wording import Phrase, Wording, show

MOST_TRIED = 40


def who(puzzle: Puzzle, judge: Judge) -> Candidate | None:
    words = judge.words
    holes = words.match("who", puzzle.conclusion)
    if not holes or not (given := _premises(puzzle, words)):
        return None
    if (problem := judge.problem(given)).verdict == "inconsistent":
        return judge.settled(given, problem)
    options = members(holes.get("options", ()), words)
    rivals = options if len(options) > 1 else [words.read(name) for name in given.glossary.things.values()]
    if len(rivals) > MOST_TRIED:
        raise TooLarge

    proofs: dict[str, Candidate] = {}
    undecided: list[str] = []
    for rival in rivals:
        trial = read_argument(replace(puzzle, conclusion=_said_of(rival, holes["a"], rivals, words)), words)
        problem = judge.problem(trial)
        if problem.verdict == "true":
            proofs[show(rival)] = judge.settled(trial, problem)
        elif problem.verdict == "unknown":
            if _is_in_doubt(trial, puzzle, words):
                return None
            undecided.append(show(rival))
    if proofs:
        text = words.say("who", things=[*proofs]) + (words.say("perhaps_too", things=undecided) if undecided else "")
        return _joined(text, [*proofs.values()])
    text = words.say("who_unknown", things=undecided) if undecided else words.say("nobody")
    value = verdict("unknown" if undecided else "false")
    return Candidate(text, ASSUMING, value=value, assumptions=given.assumptions) if rivals else None


def what(puzzle: Puzzle, judge: Judge) -> Candidate | None:
    """The plain facts about named things that follow and were not said."""
    if not (given := _premises(puzzle, judge.words)):
        return None
    if (problem := judge.problem(given)).verdict == "inconsistent":
        return judge.settled(given, problem)
    claims = given.claims
    things = dict.fromkeys(thing for claim in claims for thing in names(claim))
    sayable = dict.fromkeys(
        Atom(atom.predicate, tuple(thing if is_variable(term) else term for term in atom.terms))
        for claim in claims
        for atom in atoms(claim)
        if isinstance(atom, Atom)
        for thing in (things if any(map(is_variable, atom.terms)) else [""])
    )
    unsaid = [atom for atom in sayable if atom not in claims and Not(atom) not in claims]
    if len(unsaid) > MOST_TRIED:
        raise TooLarge
    proofs = {}
    for atom in unsaid:
        if (found := Problem(claims, atom, judge.limits).verdict) != "unknown":
            fact = given.glossary.fact(atom, found == "true")
            trial = replace(given, conclusion=negated(atom, found == "false"), asked=fact)
            proofs[fact] = judge.settled(trial, judge.problem(trial))
    if not proofs:
        return judge.unclear("name_a_conclusion")
    return _joined(judge.words.say("consequences", facts=judge.words.say("joint").join(proofs)), [*proofs.values()])


def _premises(puzzle: Puzzle, words: Wording) -> Argument | None:
    """The premises alone, with the last standing in for a conclusion; None if there is no logic in them."""
    if not puzzle.premises:
        return None
    argument = read_argument(replace(puzzle, conclusion=puzzle.premises[-1], framed=True), words)
    return argument if argument.has_logic else None


def _said_of(thing: Phrase, predicate: Phrase, rivals: list[Phrase], words: Wording) -> Phrase:
    if not (choice := words.match("which_of_two", predicate)):
        return thing + predicate
    others = words.data["list_joint"].join(show(other) for other in rivals if other != thing)  # 谁更高
    return words.read(words.data["than"].format(a=show(thing), b=others, how=show(choice["how"])))


def _is_in_doubt(trial: Argument, puzzle: Puzzle, words: Wording) -> bool:
    vocabulary = Vocabulary(trial, words)
    strangers = set(vocabulary.strangers()) - set(map(show, puzzle.roster))
    return bool(strangers or vocabulary.unplaced()) or any(not doubt.links for doubt in vocabulary.doubts())


def _joined(text: str, proofs: list[Candidate]) -> Candidate:
    return Candidate(
        text,
        min(proof.confidence for proof in proofs),
        steps=list(dict.fromkeys(step for proof in proofs for step in proof.steps)),
        assumptions=list(dict.fromkeys(one for proof in proofs for one in proof.assumptions)),
    )
