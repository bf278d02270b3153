"""The algebra column. A question is read here, without sympy, and goes to the worker only if it is understood."""

from collections.abc import Iterator, Sequence
from importlib import import_module

from brain import Candidate, Column, Context, Question, hookimpl
from brain.columns.algebra.reading import Tasks, may_be_maths, split_words, variables
from brain.core.question import Token
from brain.language.asides import without_asides
from brain.language.chart import Impossible, Parse, Terminal, TooInvolved
from brain.maths.spoken import is_too_involved, literals
from brain.tools._base import GrammarTool, heeding_less


class Algebra(GrammarTool, Column):
    name = "algebra"
    intent = "TOOL"
    reflex = True
    topics = ("tools/expressions", "tools/algebra")

    def wants(self, question: Question, context: Context) -> bool:
        rest, asides = without_asides(question)
        return self._understands(question) or (bool(asides) and self._understands(rest))

    def answer(self, question: Question, context: Context) -> Candidate | None:
        return heeding_less(lambda asked: GrammarTool.answer(self, asked, context), question)

    def warm(self, context: Context) -> None:
        import_module("brain.columns.algebra.work")

    def tokens(self, question: Question) -> Sequence[Token]:
        return split_words(question, self.grammar.vocabulary)

    def actions(self, question: Question, context: Context) -> Tasks:
        return Tasks(question.language)

    def terminals(self, question: Question) -> Iterator[Terminal]:
        tokens = self.tokens(question)
        yield from literals(question, tokens)
        yield from variables(question.folded, tokens)

    def carried_out(self, parses: list[Parse], question: Question) -> Iterator[Parse]:
        from brain.columns.algebra.work import perform

        for parse in parses:
            refused = isinstance(parse.value, Impossible)
            yield parse if refused else parse._replace(value=perform(parse.value, question.language))

    def _understands(self, question: Question) -> bool:
        unknown = self.vocabulary.strangers(question.folded, question.tokens, question.spans)
        if is_too_involved(question.tokens) or not self.has_keyword(question):
            return False
        if not all(may_be_maths(token.text) for token in unknown):
            return False
        try:
            return bool(self.parses(question, Tasks(question.language)))
        except TooInvolved:
            return False


@hookimpl
def brain_columns() -> list[Column]:
    return [Algebra()]
