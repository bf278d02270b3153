"""What the answer to a question is measured in, where the question says so: 几天, "how heavy"."""

import re
from functools import cache, lru_cache

from brain.language.lexicon import LANGUAGES, lexicon, words
from brain.language.tokens import Phrases, tokenize


@lru_cache(maxsize=64)
def measured(asked: str) -> list[re.Pattern[str]]:
    """How the answer would be written, if the question says what it is measured in."""
    return [_written(name) for name in dict.fromkeys(_measuring().meanings(tokenize(asked)))]


@cache
def _measuring() -> Phrases[str]:
    return Phrases.of({name: measure["asked"] for name, measure in words("measured", "measures").items()})


@cache
def _written(name: str) -> re.Pattern[str]:
    measure = words("measured", "measures")[name]
    patterns = list(measure.get("patterns", ()))
    if units := "|".join(map(re.escape, measure.get("units", ()))):
        figure = "|".join(lexicon("measured", language)["figure"] for language in LANGUAGES)
        patterns += [rf"(?:{figure})[ -]?(?:{units})s?(?![a-z])", rf"\((?:{units})[^()]*\):"]  # or heading a column
    return re.compile("|".join(patterns), re.IGNORECASE)
