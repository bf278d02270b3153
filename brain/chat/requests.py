"""A request for a chat completion. Clients send much that we have no use for, and nulls for what they leave out."""

import json
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, StringConstraints, ValidationError, field_validator, model_validator

from brain.core.errors import InputError

MODELS = ("brain-1", "jepa-1")
MOST_TOOLS = 512
ToolName = Annotated[str, StringConstraints(pattern=r"^[a-zA-Z0-9_.-]{1,64}$")]


class Lenient(BaseModel):
    @model_validator(mode="before")
    @classmethod
    def _without_nulls(cls, fields: Any) -> Any:
        return {key: item for key, item in fields.items() if item is not None} if isinstance(fields, dict) else fields


class Declared(Lenient):
    name: ToolName
    description: str = ""
    parameters: dict[str, Any] = {}


class Tool(Lenient):
    """A function, a custom tool that takes plain text, or one of OpenAI's built-in kinds, which we never call."""

    type: str = "function"
    function: Declared | None = None
    custom: Declared | None = None

    @model_validator(mode="after")
    def _is_declared(self) -> "Tool":
        if self.type in ("function", "custom") and not getattr(self, self.type):
            raise ValueError(f"a tool of this type needs `{self.type}`, with its name")
        return self

    @property
    def declared(self) -> Declared | None:
        return self.function or self.custom


class Allowed(Lenient):
    mode: Literal["auto", "required"] = "auto"
    tools: list[Tool]


class Choice(Tool):
    allowed_tools: Allowed | None = None


class Called(Lenient):
    name: str = ""
    arguments: str | dict[str, Any] = "{}"
    input: str = ""

    def parsed(self) -> dict[str, Any]:
        try:
            arguments = json.loads(self.arguments) if isinstance(self.arguments, str) else self.arguments
        except (ValueError, RecursionError):
            return {}
        return {"input": self.input} if self.input else arguments if isinstance(arguments, dict) else {}


class ToolCall(Lenient):
    id: str = ""
    function: Called | None = None
    custom: Called | None = None


class Message(Lenient):
    role: Literal["system", "developer", "user", "assistant", "tool", "function"]
    content: str = Field("", description="A string, or a list of parts, of which the texts are joined.")
    tool_calls: list[ToolCall] = []
    tool_call_id: str = ""

    @field_validator("content", mode="before")
    @classmethod
    def _joined(cls, content: Any) -> Any:
        if isinstance(content, list):
            texts = (part.get("text") if isinstance(part, dict) else part for part in content)
            content = "\n".join(text for text in texts if isinstance(text, str))
        return content.encode(errors="replace").decode() if isinstance(content, str) else content  # half a surrogate


class Format(Lenient):
    type: Literal["text", "json_object", "json_schema"] = "text"
    json_schema: dict[str, Any] = {}


class Streaming(Lenient):
    include_usage: bool = False


class ChatRequest(Lenient):
    model: str = MODELS[0]
    messages: list[Message] = Field(min_length=1)
    tools: list[Tool] = Field([], max_length=MOST_TOOLS)
    tool_choice: Literal["none", "auto", "required"] | Choice = "auto"
    response_format: Format = Format()
    stream: bool = False
    stream_options: Streaming = Streaming()
    n: Literal[1] = 1

    @classmethod
    def checked(cls, fields: Any) -> "ChatRequest":
        try:
            request = cls.model_validate(fields)
        except ValidationError as error:
            fault = error.errors()[0]
            if not (param := ".".join(map(str, fault["loc"][: 1 if "tool_choice" in fault["loc"] else None]))):
                raise InputError('expected an object, such as {"model": "brain-1", "messages": [...]}') from None
            code = "missing_field" if fault["type"] == "missing" else "invalid_value"
            raise InputError(f"{param}: {fault['msg'].removeprefix('Value error, ')[:200]}", param, code) from None
        known_model(request.model)
        return request

    def offer(self) -> tuple[list[Tool], bool]:
        """The tools that `tool_choice` leaves, and whether one of them has to be called."""
        named = {tool.declared.name: tool for tool in self.tools if tool.declared}
        choice = self.tool_choice
        if isinstance(choice, str):
            if choice == "required" and not named:
                raise InputError("tool_choice: it is `required`, but there are no tools", "tool_choice")
            return [] if choice == "none" else [*named.values()], choice == "required"
        allowed = choice.allowed_tools or Allowed(mode="required", tools=[choice])
        names = [tool.declared.name for tool in allowed.tools if tool.declared]
        if unknown := [name for name in names if name not in named]:
            raise InputError(f"tool_choice: `{unknown[0]}` is not among the tools", "tool_choice")
        return [named[name] for name in dict.fromkeys(names)], allowed.mode == "required"


def check_schema(schema: Any, what: str, param: str) -> None:
    """Only its outline. Harnesses send schemas in many dialects, and one odd keyword must not stop every chat."""
    properties, required = (schema.get(key) if isinstance(schema, dict) else 0 for key in ("properties", "required"))
    if not isinstance(properties, dict | None) or not isinstance(required, list | None):
        raise InputError(f"{what}: expected an object, with an object as `properties` and a list as `required`", param)


def known_model(name: str) -> str:
    if name not in MODELS:
        raise InputError(f"there is no model {name!r:.80}; use `{MODELS[0]}`", "model", "model_not_found")
    return name
