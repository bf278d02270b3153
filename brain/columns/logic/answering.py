"""From a question to a verdict with its reasons, or to a request for what is unclear."""

from collections.abc import Sequence
from dataclasses import replace

from brain import Candidate, Context, Question
from brain.columns.logic import documents
from brain.columns.logic.bridges import Vocabulary
from brain.columns.logic.claims import Atom, Claim, Gap, Not, atoms, is_variable, names, written
from brain.columns.logic.fallacies import fallacy
from brain.columns.logic.grounding import Fact, TooLarge, is_witness
from brain.columns.logic.proof import Telling
from brain.columns.logic.prover import Limits, Problem
from brain.columns.logic.puzzle import Puzzle, members, read_puzzle
from brain.columns.logic.reading import Argument, NotUnderstood, Premise, read_argument
from brain.columns.logic.wording import key, show, wording
from brain.core.question import Language

PROVED, UNDECIDED, ASSUMING, CITED, UNCLEAR = 0.99, 0.96, 0.92, 0.9, 0.9  # confidences
MOST_DOUBTS, MOST_TRIED = 12, 24


def answer(question: Question, context: Context, from_documents: bool = False) -> Candidate | None:
    words = wording(question.language)
    if len(question.text) > context.settings["max_length"]:
        return None if from_documents else _unclear(question, "too_large")
    if not (puzzle := read_puzzle(question.text, words)):
        return None
    deduction = Deduction(question, context, puzzle)
    try:
        return deduction.from_documents() if from_documents else deduction.from_premises()
    except NotUnderstood as error:
        if not from_documents and deduction.is_posed():
            return replace(_unclear(question, "not_understood", statement=error.statement), missing=[error.statement])
    except TooLarge:
        if not from_documents and deduction.is_posed():
            return _unclear(question, "too_large")
    return None


def _unclear(question: Question, message: str, **values: str | list[str]) -> Candidate:
    return Candidate(wording(question.language).say(message, **values), UNCLEAR, status="clarify")


class Deduction:
    def __init__(self, question: Question, context: Context, puzzle: Puzzle) -> None:
        self._question, self._context, self._puzzle = question, context, puzzle
        self._words = wording(question.language)
        self._limits = Limits(context.settings["max_facts"], context.settings["max_work"])

    def is_posed(self) -> bool:
        """Whether this is surely a puzzle, so that no other column should guess at it."""
        puzzle = self._puzzle
        has_logic = any(self._words.has("reasoning", premise) for premise in puzzle.premises)
        asked = set(key(puzzle.conclusion))
        shared = asked & {unit for premise in puzzle.premises for unit in key(premise)}
        is_about_them = 2 * len(shared) > len(asked) or puzzle.asks == "what"
        return has_logic and (puzzle.framed or (len(puzzle.premises) > 1 and is_about_them))

    def from_premises(self) -> Candidate | None:
        puzzle = self._puzzle
        if puzzle.asks in ("what", "who"):
            return (self._who() if puzzle.asks == "who" else self._consequences()) if puzzle.premises else None
        argument = read_argument(puzzle, self._words)
        self._context.note(
            "parsed",
            premises=[written(one.claim) for one in argument.premises],
            conclusion=written(argument.conclusion),
        )
        if not argument.premises:
            return None
        problem = self._problem(argument)
        if problem.verdict == "inconsistent":
            return self._settled(argument, problem) if self._has_logic(argument) or puzzle.framed else None
        if problem.verdict != "unknown":
            return self._settled(argument, problem) if puzzle.framed or self._used(argument, problem) else None
        vocabulary = Vocabulary(argument, self._words)
        is_about_persons = {*names(argument.conclusion)} & argument.glossary.persons and not vocabulary.strangers()
        if not (self._has_logic(argument) or puzzle.framed or is_about_persons):
            return None
        bridged = replace(argument, premises=[*argument.premises, *vocabulary.bridges()])
        if len(bridged.premises) > len(argument.premises):
            if (joined := self._problem(bridged)).verdict in ("true", "false"):
                return self._settled(bridged, joined)
        if strangers := vocabulary.strangers():
            if (cited := self.from_documents()) or not self.is_posed():
                return cited
            return replace(_unclear(self._question, "strangers", words=strangers), missing=strangers)
        if unplaced := vocabulary.unplaced():
            raise NotUnderstood(unplaced)
        for doubt in list(vocabulary.doubts())[:MOST_DOUBTS]:
            claims = [premise.claim for premise in argument.premises]
            if not doubt.links or any(self._settles([*claims, link], argument.conclusion) for link in doubt.links):
                return _unclear(self._question, "one_or_two", first=doubt.first, second=doubt.second)
        return self._undecided(argument, problem, vocabulary)

    def from_documents(self) -> Candidate | None:
        """Only a proof counts here: that documents are silent shows nothing."""
        if self._puzzle.asks != "whether":
            return None
        for cited in documents.premises(self._puzzle, self._words, self._context):
            argument = read_argument(self._puzzle, self._words, cited)
            problem = self._problem(argument)
            if problem.verdict in ("true", "false"):
                used = self._used(argument, problem)
                is_inference = len(used) > 1 and any(premise.source for premise in used)
                if is_inference and not argument.glossary.granted and not documents.has_exception(used, self._words):
                    return self._settled(argument, problem)
                return None
        return None

    def _settled(self, argument: Argument, problem: Problem) -> Candidate:
        grounds, used = problem.grounds, self._used(argument, problem)
        steps = Telling(argument, problem, self._words).proof(grounds)
        if problem.verdict == "inconsistent":
            quoted = [self._words.say("quote", text=premise.text) for premise in used]
            return replace(_unclear(self._question, "inconsistent", premises=quoted), steps=steps)
        assumptions = self._assumptions(argument, used)
        sources = list(dict.fromkeys(premise.source for premise in used if premise.source))
        return Candidate(
            self._words.say(f"is_{problem.verdict}", asked=argument.asked),
            CITED if sources else ASSUMING if assumptions else PROVED,
            value={"kind": "verdict", "verdict": problem.verdict},
            steps=steps,
            assumptions=assumptions,
            sources=sources,
        )

    def _undecided(self, argument: Argument, problem: Problem, vocabulary: Vocabulary) -> Candidate:
        telling = Telling(argument, problem, self._words)
        steps = [
            self._words.say(f"world_{holds}".lower(), facts=telling.counter_example(holds)) for holds in (False, True)
        ]
        assumptions = self._assumptions(argument, [])
        if unrelated := vocabulary.unrelated():
            assumptions.append(
                self._words.say("unrelated", words=[self._words.say("quote", text=word) for word in unrelated])
            )
        if self._puzzle.asks == "possible":
            text, verdict, steps = self._words.say("is_possible", asked=argument.asked), "true", steps[1:]
        else:
            text, verdict = self._words.say("is_unknown", asked=argument.asked), "unknown"
            claims = [premise.claim for premise in argument.premises]
            if name := fallacy(
                claims, argument.conclusion, lambda misread: self._settles(misread, argument.conclusion)
            ):
                text += self._words.say("fallacy", name=self._words.say(name))
        confidence = ASSUMING if assumptions else UNDECIDED
        return Candidate(
            text, confidence, value={"kind": "verdict", "verdict": verdict}, steps=steps, assumptions=assumptions
        )

    def _who(self) -> Candidate | None:
        """Put each thing in the place of "who", and see of which the conclusion is proved."""
        puzzle, words = self._puzzle, self._words
        given = read_argument(replace(puzzle, conclusion=puzzle.premises[-1], framed=True), words)
        holes = words.match("who", puzzle.conclusion)
        if holes is None or not self._has_logic(given):
            return None
        if (problem := self._problem(given)).verdict == "inconsistent":
            return self._settled(given, problem)
        options = members(holes["options"], words) if "options" in holes else []
        rivals = options if len(options) > 1 else [words.read(name) for name in given.glossary.things.values()]
        trials = {}
        for rival in rivals[:MOST_TRIED]:
            asked = rival + holes["a"]
            if choice := words.match("which_of_two", holes["a"]):  # 谁更高
                others = words.read(words.data["list_joint"].join(show(other) for other in rivals if other != rival))
                asked = words.read(words.data["than"].format(a=show(rival), b=show(others), how=show(choice["how"])))
            trial = read_argument(replace(puzzle, conclusion=asked), words)
            vocabulary = Vocabulary(trial, words)
            problem = self._problem(trial)
            strangers = set(vocabulary.strangers()) - {show(member) for member in puzzle.roster}
            if problem.verdict == "unknown" and (
                strangers or vocabulary.unplaced() or any(not doubt.links for doubt in vocabulary.doubts())
            ):
                return None
            trials[show(rival)] = (trial, problem)
        if not trials:
            return None
        proved = [name for name, (_, problem) in trials.items() if problem.verdict == "true"]
        undecided = [name for name, (_, problem) in trials.items() if problem.verdict == "unknown"]
        if not proved:
            text = self._words.say("who_unknown", things=undecided) if undecided else self._words.say("nobody")
            verdict = {"kind": "verdict", "verdict": "unknown" if undecided else "false"}
            return Candidate(text, ASSUMING, value=verdict, assumptions=given.assumptions)
        answers = [self._settled(*trials[name]) for name in proved]
        text = self._words.say("who", things=proved) + (
            self._words.say("perhaps_too", things=undecided) if undecided else ""
        )
        return replace(answers[0], text=text, value=None, steps=[step for one in answers for step in one.steps])

    def _consequences(self) -> Candidate | None:
        """能推出什么: the plain facts that follow and were not said."""
        *premises, last = self._puzzle.premises
        argument = read_argument(
            replace(self._puzzle, premises=[*premises, last], conclusion=last, framed=True), self._words
        )
        if (problem := self._problem(argument)).verdict == "inconsistent":
            return self._settled(argument, problem)
        claims = [premise.claim for premise in argument.premises]
        things = list(dict.fromkeys(thing for claim in claims for thing in names(claim)))
        said = dict.fromkeys(atom for claim in claims for atom in atoms(claim) if isinstance(atom, Atom))
        open_atoms = dict.fromkeys(
            replace(atom, terms=tuple(thing if is_variable(term) else term for term in atom.terms))
            for atom in said
            for thing in (things if any(map(is_variable, atom.terms)) else [""])
        )
        found = []
        for atom in [atom for atom in open_atoms if atom not in claims and Not(atom) not in claims][:MOST_TRIED]:
            verdict = Problem(claims, atom, self._limits).verdict
            if verdict != "unknown":
                text = argument.glossary.fact(atom, verdict == "true")
                trial = replace(argument, conclusion=atom if verdict == "true" else Not(atom), asked=text)
                found.append((text, self._settled(trial, self._problem(trial))))
        if not found:
            return _unclear(self._question, "name_a_conclusion") if self._has_logic(argument) else None
        text = self._words.say("consequences", facts=self._words.say("joint").join(text for text, _ in found))
        steps = list(dict.fromkeys(step for _, one in found for step in one.steps))
        return replace(found[0][1], text=text, value=None, steps=steps)

    def _has_logic(self, argument: Argument) -> bool:
        """A few plain statements before a question are only its background."""
        claims = [premise.claim for premise in argument.premises]
        plain = [claim.body if isinstance(claim, Not) else claim for claim in claims]
        return any(not isinstance(claim, Atom) for claim in plain)

    def _problem(self, argument: Argument) -> Problem:
        return Problem([premise.claim for premise in argument.premises], argument.conclusion, self._limits)

    def _settles(self, premises: Sequence[Claim], conclusion: Claim) -> bool:
        return Problem(premises, conclusion, self._limits).verdict in ("true", "false")

    def _used(self, argument: Argument, problem: Problem) -> list[Premise]:
        return [argument.premises[at] for at in dict.fromkeys(one.premise for one in problem.grounds) if at is not None]

    def _assumptions(self, argument: Argument, used: Sequence[Premise]) -> list[str]:
        return [*argument.assumptions, *dict.fromkeys(premise.text for premise in used if premise.origin == "assumed")]


def warm(language: Language) -> None:
    """Compile the patterns that most puzzles need, and start z3."""
    words = wording(language)
    if puzzle := read_puzzle(words.data["sample"], words):
        argument = read_argument(puzzle, words)
        Problem([premise.claim for premise in argument.premises], argument.conclusion, Limits(1000, 0))
