"""The tool column: offers the question to every tool, and passes on the surest reply."""

from brain import Candidate, Column, Context, Question, hookimpl
from brain.core.errors import describe
from brain.dispatch.lane import checked
from brain.language.lexicon import say


class Tools(Column):
    name = "tool"
    intent = "TOOL"

    def answer(self, question: Question, context: Context) -> Candidate | None:
        replies = []
        for tool in context.assembly.tools:
            try:
                reply = checked(tool.answer(question, context))
            except Exception as error:  # one tool's fault must not silence the others
                context.note("tool_failed", tool=tool.name, cause=describe(error))
                continue
            if reply:
                context.note("tool", tool=tool.name, confidence=reply.confidence)
                replies.append(reply)
        best = max(replies, key=lambda reply: reply.confidence, default=None)
        rivals = {reply.text for reply in replies if best and reply.confidence == best.confidence}
        if best and len(rivals) > 1:
            options = sorted(rivals)
            text = say(question.language, "tools.which", options=options)
            return Candidate(text, best.confidence, status="clarify", options=options)
        return best


@hookimpl
def brain_columns() -> list[Column]:
    return [Tools()]
