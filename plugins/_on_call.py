"""An example column. Files that begin with an underscore are not loaded: copy this one to plugins/on_call.py.

It reads its rota, Monday first, from config.yaml:

    columns:
      on_call:
        rota: [Ana, Bo, Chen, Dee, Eli, Fay, Gus]
"""

from brain import Candidate, Column, Context, Question, hookimpl


class OnCall(Column):
    name = "on_call"
    intent = "ON_CALL"
    cues = ("谁值班", "who is on call")
    examples = ("今晚谁值班", "who is on call tonight")

    def answer(self, question: Question, context: Context) -> Candidate | None:
        return Candidate(context.settings["rota"][question.now.weekday()], confidence=1.0)


@hookimpl
def brain_columns() -> list[Column]:
    return [OnCall()]
