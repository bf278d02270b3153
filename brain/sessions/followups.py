"""Making a whole question of a follow-up, from the turns before it."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from brain.core.context import Context
from brain.core.question import Question, Turn
from brain.knowledge.concepts.statements import statements
from brain.language.folding import fold, is_han, language_of
from brain.language.lexicon import say
from brain.language.tokens import Match
from brain.reasoning.bridges import Reading, words_in
from brain.reasoning.citing import MARK
from brain.reasoning.goal import Goal
from brain.reasoning.wording import MARKS, found, without
from brain.sessions.topics import LONGEST_TURN, is_name, phrases, topic_of

LONGEST = 80  # characters; a longer question says enough by itself
OURS = ("FACT", "REASON", "FORMULA")  # the other intents' columns read earlier turns themselves


def resolved(question: Question, context: Context) -> str | None:
    """The whole question, or None if it stands alone or is for the last column to read."""
    text, last = question.text, question.turns[-1]
    if len(text) > LONGEST or len(last.question) > LONGEST_TURN or last.status == "clarify":
        return None
    if _in("why", text):
        return _why(last, context)
    if _reads_turns_itself(last) or not (about := topic_of(question.turns)):
        return None
    if pronoun := _pronoun(text):
        if "person" in pronoun.meanings or "persons" in pronoun.meanings:
            about = _person(last, context) or about
        owns = not {"its", "persons"}.isdisjoint(pronoun.meanings)
        return (
            text[: pronoun.start]
            + (say(question.language, "conversation.its", topic=about) if owns else about)
            + text[pronoun.end :]
        )
    if found("sequels", question.folded):
        return None
    if (frame := _in("ellipses", text)) and (piece := without(text, frame)) and not _in("asking", piece):
        return _swapped(piece, about, last, context)
    if _is_subjectless(text):
        return _about(about, without(text, _in("openers", text)), question.language)
    return None


def leans_back(text: str) -> bool:
    """Whether a question needs the one before it."""
    return bool(_in("why", text) or _pronoun(text) or _in("ellipses", text)) or _is_subjectless(text)


def under_topic(text: str, turns: Sequence[Turn], context: Context) -> str:
    """A part of a message with the earlier part's topic, if the documents speak of the two together."""
    if leans_back(text) or _reads_turns_itself(turns[-1]) or not (about := topic_of(turns)) or about in text:
        return text
    whole = _about(about, text, language_of(fold(text)))
    return whole if is_han(text) and _is_spoken_of(whole, context) else text


def _reads_turns_itself(turn: Turn) -> bool:
    has_memo = bool(turn.memo) and turn.intent != "FACT" and "cause" not in turn.memo
    return turn.intent not in OURS or has_memo


def _why(last: Turn, context: Context) -> str | None:
    """After a calculation the reason is its working; after a cause, the cause of that; else that of the claim."""
    language = language_of(fold(last.question))
    if last.status != "answered":
        return None
    defined = phrases(fold(last.question)) if found("defining", fold(last.question)) else []
    if cause := last.memo.get("cause") or (defined[0] if len(defined) == 1 else None):
        return say(language, "conversation.why_that", claim=cause)
    if last.intent != "FACT":
        return last.question if last.intent in (*OURS, "TOOL") else None
    if closing := found("yes_or_no", fold(last.question)):
        claim = last.question[0].lower() + last.question[1:] if language == "en" else without(last.question, closing)
        return say(language, "conversation.why_so", claim=claim.rstrip(MARKS))
    goal, folded = Goal(last.question, context), fold(answer := MARK.sub("", last.answer))
    cuts = [0, *(match.end for match in _in("clause_ends", answer)), len(answer)]
    start, end = max(pairwise(cuts), key=lambda span: goal.share(goal.cover(folded[slice(*span)])))
    claim = without(answer[start:end], _in("clause_ends", answer[start:end])).lstrip("… ")
    return say(language, "conversation.why", claim=claim) if claim else None


def _pronoun(text: str) -> Match[str] | None:
    """One that has nothing in the question itself to stand for."""
    folded = fold(text)
    edges = {edge for _, start, end in words_in(folded) for edge in (start, end)}
    for match in _in("pronouns", text):
        before = folded[: match.start]
        earlier_clause = before[: max(map(before.rfind, ",;")) + 1]
        named = any(is_name(phrase, before) for phrase in phrases(before)) and not found("comparing", folded)
        if match.start in edges and (match.end in edges or folded[match.end] == "的"):
            return None if phrases(earlier_clause) or named else match
    return None


def _person(last: Turn, context: Context) -> str | None:
    """After "who", "she" is the one that the answer named."""
    goal = Goal(last.question, context)
    if goal.query.kind != "person" or last.status != "answered":
        return None
    lines = fold(MARK.sub("", last.answer)).replace("。", "\n").replace(". ", "\n").split("\n")
    line = max(lines, key=lambda one: goal.share(goal.cover(one))) if last.intent == "FACT" else lines[0]
    return next((bridge.forms[0] for bridge in Reading(line, goal).bridges(related=True)), None)


def _is_subjectless(text: str) -> bool:
    aspects = _in("aspects", text)
    return bool(aspects) and not phrases(fold(without(text, aspects))) and not any(map(str.isdigit, text))


def _swapped(piece: str, about: str, last: Turn, context: Context) -> str:
    """ "What about X?" has X for the last question's topic or for another of its phrases, or asks X of the topic."""
    language = language_of(fold(last.question))
    of_topic = say(language, "conversation.aspect", topic=about, aspect=piece)
    if _is_subjectless(piece):
        return of_topic
    readings = [*_replacements(piece, about, last.question), of_topic]
    return next((one for one in readings if _is_spoken_of(one, context)), readings[0])


def _replacements(piece: str, about: str, earlier: str) -> Iterator[str]:
    """First in place of what is most like it, as 年假 is like 病假."""
    own = phrases(fold(earlier))
    rest = [phrase.removeprefix(about).strip() for phrase in own if phrase.startswith(about) and phrase != about]
    for phrase in sorted(dict.fromkeys([about, *rest, *own]), key=lambda one: -_likeness(one, fold(piece))):
        if (at := fold(earlier).find(phrase)) >= 0:
            yield earlier[:at] + piece + earlier[at + len(phrase) :]


def _likeness(one: str, other: str) -> float:
    ours, theirs = (set(text if is_han(text) else text.lower().replace("-", " ").split()) for text in (one, other))
    return len(ours & theirs) / len(ours | theirs)


def _is_spoken_of(text: str, context: Context) -> bool:
    goal = Goal(text, context)
    said = (one for hit in context.retrieve(text) for one in statements(hit.gene))
    return any(goal.is_in(one.folded, one.setting) for one in said)


def _about(topic: str, text: str, language: str) -> str:
    return say("zh" if language == "zh" else "en", "conversation.about", topic=topic, question=text.strip(MARKS))


def _in(name: str, text: str) -> list[Match[str]]:
    return found(name, fold(text), "conversation")
