"""What a conversation is about."""

from collections.abc import Sequence
from functools import cache
from itertools import groupby

from brain.core.question import Turn
from brain.language.folding import fold, is_han
from brain.language.lexicon import words
from brain.language.tokens import Phrases, tokenize
from brain.reasoning.bridges import pattern, words_in
from brain.reasoning.wording import found

LONGEST_TURN = 200  # characters; a longer question has no one topic, and L1 has no timeout


def topic_of(turns: Sequence[Turn]) -> str | None:
    """That of the last turn which has one: "and then?" has none."""
    for turn in reversed(turns):
        if len(turn.question) > LONGEST_TURN:
            return None
        folded = fold(turn.question)
        if own := phrases(folded):
            if found("comparing", folded):
                return None  # "it" could be either side
            return _trimmed(_likeliest(own, folded), fold(turn.answer[: 5 * LONGEST_TURN]))
    return None


def phrases(folded: str) -> list[str]:
    """The runs of words that neither ask nor merely connect."""
    cues = [
        *_asking().longest(tokenize(folded)),
        *(m for name in ("modes", "sequels", "than") for m in found(name, folded)),
    ]
    for start, end, _ in cues:
        folded = folded[:start] + "?" * (end - start) + folded[end:]
    runs = groupby(words_in(folded), key=lambda word: word[0][0].isalnum() and word[0].lower() not in _empty())
    kept = [list(run) for has_content, run in runs if has_content]
    return [folded[run[0][1] : run[-1][2]] for run in kept]


def is_name(phrase: str, folded: str) -> bool:
    """By a capital or a digit, except the capital that opens an English sentence."""
    opens = folded.startswith(phrase) and phrase[1:2].islower()
    return any(letter.isupper() for letter in phrase[opens:]) or (
        not phrase.isdigit() and any(map(str.isdigit, phrase))
    )


def _likeliest(own: Sequence[str], folded: str) -> str:
    named = [phrase for phrase in own if is_name(phrase, folded)]
    asks_for_subject = bool(found("asking_who", folded, "conversation"))
    if is_han(own[0]) and not asks_for_subject:
        return own[0]
    owners = [
        phrase for phrase in own if any(f" of {article}{phrase}" in folded for article in ("", "the ", "a ", "an "))
    ]
    return (named or owners[-1:] or (own[-1:] if asks_for_subject else own))[0]


def _trimmed(phrase: str, answer: str) -> str:
    """Without the verb or attribute that runs on from it, which the answer does not keep next to it."""
    ends = [end for _, _, end in words_in(phrase)]
    named = [end for text, _, end in words_in(phrase) if is_name(text, "")]
    aspects = [match.start for match in found("aspects", phrase, "conversation") if match.start]
    kept = [end for end in ends if pattern(phrase[:end]).search(answer) and end <= min(aspects, default=end)]
    return phrase[: max([*kept, *named[:1]], default=min(aspects, default=len(phrase)))].strip()


@cache
def _asking() -> Phrases[str]:
    return Phrases.of(words("query", "asking"))


@cache
def _empty() -> frozenset[str]:
    return frozenset([*words("query", "empty"), *words("conversation", "connecting")])
