"""The tool column: offers the question to every tool, and passes on the surest reply."""

import inspect
import logging

from brain import Candidate, Column, Context, Question, hookimpl
from brain.columns.tool.settings import ToolSettings
from brain.core.errors import located
from brain.dispatch.lane import checked
from brain.language.asides import without_asides
from brain.language.reading import read
from brain.tools._base import GrammarTool, agreed, heeding_less

log = logging.getLogger("brain")


class Tools(Column):
    name = "tool"
    intent = "TOOL"
    reflex = True
    schema = ToolSettings

    def wants(self, question: Question, context: Context) -> bool:
        tools = context.assembly.tools
        try:
            if any(tool.wants(question, context) for tool in tools):
                return True
            rest, asides = without_asides(question)
            return bool(asides) and any(tool.wants(rest, context) for tool in tools)
        except Exception:  # `answer` will meet it again, and name the tool
            return True

    def answer(self, question: Question, context: Context) -> Candidate | None:
        return heeding_less(lambda asked: self._offer(asked, context), question)

    def _offer(self, question: Question, context: Context) -> Candidate | None:
        replies = []
        for tool in context.assembly.tools:
            try:
                reply = checked(tool.answer(question, context)) if tool.wants(question, context) else None
            except Exception as error:  # one tool's fault must not silence the others
                code = inspect.unwrap(getattr(tool, "function", tool.answer)).__code__
                cause = str(located(error, code.co_filename, code.co_firstlineno))
                log.warning("tool %s failed: %s", tool.name, cause)
                context.note("tool_failed", tool=tool.name, cause=cause)
                continue
            if reply:
                context.note("tool", tool=tool.name, confidence=reply.confidence)
                replies.append(reply)
        return agreed(replies, question.language)

    def warm(self, context: Context) -> None:
        """The bundled tools answer their own examples, which loads their grammars, units and calendars."""
        for tool in context.assembly.tools:
            if isinstance(tool, GrammarTool):
                for example in tool.examples:
                    tool.answer(read(context.question.but(text=example)), context)


@hookimpl
def brain_columns() -> list[Column]:
    return [Tools()]
