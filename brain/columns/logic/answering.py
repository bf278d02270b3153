"""From a question to a verdict, or to a request for what is unclear."""

from contextlib import suppress
from dataclasses import replace

from brain import Candidate, Context, Question
from brain.columns.logic import documents, open_questions
from brain.columns.logic.bridges import Vocabulary
from brain.columns.logic.claims import names, written
from brain.columns.logic.grounding import TooLarge
from brain.columns.logic.judge import Judge
from brain.columns.logic.prover import Limits
from brain.columns.logic.puzzle import Puzzle, read_puzzle
from brain.columns.logic.reading import Argument, NotUnderstood, read_argument
from brain.columns.logic.wording import Wording, key, wording
from brain.core.question import Language

MOST_DOUBTS = 12
UNREAD = 0.5  # the confidence that a question too long to read is a puzzle


def answer(question: Question, context: Context) -> Candidate | None:
    judge = _judge(question, context)
    try:
        puzzle = _puzzle(question, context)
    except TooLarge:
        is_likely = judge.words.has("reasoning", judge.words.read(question.text[: context.settings["max_length"]]))
        return replace(judge.unclear("too_large"), confidence=UNREAD) if is_likely else None
    if not puzzle:
        return None
    try:
        if puzzle.asks == "who":
            return open_questions.who(puzzle, judge)
        return open_questions.what(puzzle, judge) if puzzle.asks == "what" else _whether(puzzle, judge, context)
    except NotUnderstood as error:
        refusal = replace(judge.unclear("not_understood", statement=error.statement), missing=[error.statement])
    except TooLarge:
        refusal = judge.unclear("too_large")
    return refusal if _is_posed(puzzle, judge.words) else None


def infer(question: Question, context: Context) -> Candidate | None:
    with suppress(TooLarge):
        if puzzle := _puzzle(question, context):
            return documents.proof(puzzle, _judge(question, context), context)
    return None


def warm(language: Language) -> None:
    """Compile the patterns that most puzzles need, and start z3."""
    judge = Judge(wording(language), Limits(facts=1000, work=0))
    if puzzle := read_puzzle(judge.words.data["sample"], judge.words):
        judge.problem(read_argument(puzzle, judge.words))


def _puzzle(question: Question, context: Context) -> Puzzle | None:
    if len(question.text) > context.settings["max_length"]:
        raise TooLarge
    return read_puzzle(question.text, wording(question.language))


def _judge(question: Question, context: Context) -> Judge:
    return Judge(wording(question.language), Limits(context.settings["max_facts"], context.settings["max_work"]))


def _whether(puzzle: Puzzle, judge: Judge, context: Context) -> Candidate | None:
    argument = read_argument(puzzle, judge.words)
    if not argument.premises:
        return None
    context.note("parsed", premises=list(map(written, argument.claims)), conclusion=written(argument.conclusion))
    problem = judge.problem(argument)
    if problem.verdict in ("true", "false"):
        return judge.settled(argument, problem) if puzzle.framed or judge.used(argument, problem) else None

    vocabulary = Vocabulary(argument, judge.words)
    strangers = vocabulary.strangers()
    is_about_persons = not strangers and not argument.glossary.persons.isdisjoint(names(argument.conclusion))
    if not (argument.has_logic or puzzle.framed or is_about_persons):
        return None
    if problem.verdict == "inconsistent":
        return judge.settled(argument, problem)
    if bridges := vocabulary.bridges():
        bridged = replace(argument, premises=[*argument.premises, *bridges])
        if (joined := judge.problem(bridged)).verdict in ("true", "false"):
            return judge.settled(bridged, joined)
    if strangers:
        request = replace(judge.unclear("strangers", words=strangers), missing=strangers)
        return documents.proof(puzzle, judge, context) or (request if _is_posed(puzzle, judge.words) else None)
    return _doubt(argument, vocabulary, judge) or judge.undecided(
        argument, problem, vocabulary.unrelated(), is_enough=puzzle.asks == "possible"
    )


def _doubt(argument: Argument, vocabulary: Vocabulary, judge: Judge) -> Candidate | None:
    """Before saying that nothing follows, make sure that this is not our own failure to match two wordings."""
    if unplaced := vocabulary.unplaced():
        raise NotUnderstood(unplaced)
    for doubt in list(vocabulary.doubts())[:MOST_DOUBTS]:
        if not doubt.links or any(judge.settles([*argument.claims, link], argument.conclusion) for link in doubt.links):
            return judge.unclear("one_or_two", first=doubt.first, second=doubt.second)
    return None


def _is_posed(puzzle: Puzzle, words: Wording) -> bool:
    """Whether this is surely a puzzle, so that no other column should guess at it."""
    asked = set(key(puzzle.conclusion))
    shared = asked & {unit for premise in puzzle.premises for unit in key(premise)}
    is_about_them = 2 * len(shared) > len(asked) or puzzle.asks == "what"
    has_logic = any(words.has("reasoning", premise) for premise in puzzle.premises)
    return has_logic and (puzzle.framed or (len(puzzle.premises) > 1 and is_about_them))
