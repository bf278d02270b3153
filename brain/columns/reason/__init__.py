"""The reason column gives chains, comparisons and plans. The think column follows names from document to document."""

from importlib import import_module

from brain import Candidate, Column, Context, Question, hookimpl

LONGEST = 300  # characters; a longer text is a problem or a puzzle, and not a question to the documents


class Reason(Column):
    name = "reason"
    intent = "REASON"
    ahead_of = "fact"  # which would answer these questions too, but with a single quote

    def warm(self, context: Context) -> None:
        import_module("brain.columns.reason.choosing").warm(context)

    def wants(self, question: Question, context: Context) -> bool:
        from brain.columns.reason.choosing import approaches

        return len(question.text) <= LONGEST and any(approaches(question, context))

    def answer(self, question: Question, context: Context) -> Candidate | None:
        from brain.columns.reason.choosing import answer

        return answer(question, context)


class Think(Column):
    name = "think"
    intent = "REASON"
    priority = -1

    def wants(self, question: Question, context: Context) -> bool:
        from brain.reasoning.wording import found

        is_problem = sum(span.kind == "quantity" for span in question.spans) > 1
        return len(question.text) <= LONGEST and not is_problem and bool(found("nesting", question.folded))

    def answer(self, question: Question, context: Context) -> Candidate | None:
        from brain.columns.reason.chains import across_documents

        return across_documents(question, context)


@hookimpl
def brain_columns() -> list[Column]:
    return [Reason(), Think()]
