"""Word lists and messages: one YAML file for each topic and language."""

from functools import cache
from pathlib import Path
from typing import Any

import yaml

from brain.core.cache import parsed_once
from brain.core.question import Language

LANGUAGES: tuple[Language, ...] = ("zh", "en")


@cache
def lexicon(topic: str, language: Language | None = None) -> Any:
    """One language's file on a topic; without a language, the file that serves both."""
    path = Path(__file__).parent / (language or "") / f"{topic}.yaml"
    text = path.read_text("utf-8")
    return parsed_once(f"{language}/{topic}", text, lambda: yaml.load(text, yaml.CSafeLoader))


@cache
def words(topic: str, key: str) -> Any:
    """A list or table in both languages together, since questions mix them."""
    return _join(*(lexicon(topic, language).get(key) for language in LANGUAGES))


def say(language: Language, message: str, /, **values: Any) -> str:
    """The message `topic.name`, filled in. A list is joined as the language joins lists."""
    topic, name = message.split(".")
    comma = lexicon("answers", language)["comma"]
    filled = {key: comma.join(value) if isinstance(value, list) else value for key, value in values.items()}
    return str(lexicon(topic, language)["messages"][name].format(**filled))


def _join(first: Any, second: Any) -> Any:
    if first is None or second is None:
        return second if first is None else first
    if isinstance(first, dict):
        return {key: _join(first.get(key), second.get(key)) for key in first | second}
    return first + second if isinstance(first, list) else first
