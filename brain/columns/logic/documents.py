"""Premises from the knowledge base."""

from collections.abc import Iterator
from contextlib import suppress

from brain import Candidate, Context, Source
from brain.columns.logic.grounding import TooLarge
from brain.columns.logic.judge import Judge
from brain.columns.logic.puzzle import LONGEST_SENTENCE, Puzzle, sentences, statements
from brain.columns.logic.reading import NotUnderstood, read_argument
from brain.columns.logic.wording import Key, Phrase, Wording, key, show

ROUNDS = 3  # each follows the chain one link further
MOST_CITED, LONGEST = 16, 40  # statements, and the words of one


def proof(puzzle: Puzzle, judge: Judge, context: Context) -> Candidate | None:
    """Only a proof counts here: that documents are silent shows nothing."""
    with suppress(NotUnderstood, TooLarge):
        for cited in _premises(puzzle, judge.words, context) if puzzle.asks == "whether" else ():
            argument = read_argument(puzzle, judge.words, cited)
            problem = judge.problem(argument)
            if problem.verdict in ("true", "false"):
                used = judge.used(argument, problem)
                quotes = [judge.words.read(premise.source.quote) for premise in used if premise.source]
                # One sentence is for the fact column to quote; and a rule may go on to make an exception.
                is_sound = len(used) > 1 and quotes and not any(judge.words.has("exception", one) for one in quotes)
                return judge.settled(argument, problem) if is_sound and not argument.glossary.granted else None
    return None


def _premises(puzzle: Puzzle, words: Wording, context: Context) -> Iterator[list[tuple[Phrase, Source]]]:
    """Ever more statements: those that share words with the question, then those that share words with these."""
    found: dict[Phrase, Source] = {}
    frontier = [*puzzle.premises, puzzle.conclusion]
    for _ in range(ROUNDS):
        wanted = {term for phrase in frontier for term in _terms(key(phrase), words)}
        near: dict[Phrase, tuple[float, Source]] = {}
        for hit in context.retrieve(" ".join(map(show, frontier))):
            gene = hit.gene
            for sentence in sentences(words.read(gene.text), words):
                is_a_statement = words.ending("stop", sentence) and not words.fits("question", sentence)
                if (
                    not is_a_statement
                    or len(sentence) > LONGEST_SENTENCE
                    or wanted.isdisjoint(_terms(key(sentence), words))
                ):
                    continue
                source = Source(gene.document, gene.title, show(sentence), gene.location)
                for statement in statements(sentence, words):
                    terms = _terms(key(statement), words)
                    if (
                        statement not in found
                        and not words.opening("pronoun", statement)
                        and len(statement) <= LONGEST
                        and wanted & terms
                    ):
                        near[statement] = (len(wanted & terms) / len(terms), source)
        frontier = sorted(near, key=lambda statement: -near[statement][0])[: MOST_CITED // 2]
        frontier = frontier[: MOST_CITED - len(found)]
        found |= {statement: near[statement][1] for statement in frontier}
        if not frontier or not any(words.has("rule", phrase) for phrase in [*found, *puzzle.premises, *near]):
            return
        yield list(found.items())


def _terms(said: Key, words: Wording) -> set[Key]:
    width = 2 if words.language == "zh" and len(said) > 1 else 1
    edges = {said[:1], said[-1:]} if len(said) <= 6 else set()  # 铜是金属 has a word of one character
    return {said[at : at + width] for at in range(len(said) - width + 1)} | edges
