"""All that a chat reply depends on besides the question and its turns. The trace keeps it, for replays."""

from typing import Any

from pydantic import BaseModel


class Step(BaseModel):
    """A call in the history, with what the tool returned."""

    id: str
    request: str  # what the user had asked for
    name: str
    arguments: dict[str, Any]
    result: str


class Errand(BaseModel):
    tools: list[dict[str, Any]] = []  # each with `name`, `description` and `parameters`
    must_call: bool = False
    steps: list[Step] = []  # since the user last spoke
    earlier: list[Step] = []  # before that
    explored: int = 0  # how many calls in this conversation were our own idea
    chore: str | None = None  # what a chat client wants for its own use, such as a title
    shape: dict[str, Any] | None = None  # the JSON Schema of the reply, if it is to be JSON
