"""Today's date, and the days next to it."""

from datetime import timedelta
from functools import cache

from brain import Candidate, Context, Question, Tool, hookimpl
from brain.language.lexicon import lexicon, say, words
from brain.language.tokens import Phrases


class Today(Tool):
    name = "today"

    def answer(self, question: Question, context: Context) -> Candidate | None:
        matches = _vocabulary().longest(question.tokens)
        meanings = [meaning for match in matches for meaning in match.meanings]
        offsets = [meaning for meaning in meanings if isinstance(meaning, int)]
        unread = [
            t for t in question.tokens if t.text.isalnum() and not any(m.start <= t.start < m.end for m in matches)
        ]
        if unread or "asks" not in meanings or len(offsets) > 1:
            return None
        day = question.now.date() + timedelta(days=sum(offsets))
        weekday = lexicon("tools", question.language)["weekdays"][day.weekday()]
        text = say(question.language, "tools.date", date=day, weekday=weekday)
        return Candidate(text, 0.99, value={"kind": "date", "date": day.isoformat()}, route="intuition")


@cache
def _vocabulary() -> Phrases[int | str]:
    phrases: Phrases[int | str] = Phrases(words("tools", "days").items())
    for meaning in ("asks", "filler"):
        for word in words("tools", meaning):
            phrases.add(word, meaning)
    return phrases


@hookimpl
def brain_tools() -> list[Tool]:
    return [Today()]
