"""Taking a question apart into its premises and what is asked."""

import re
from dataclasses import dataclass, field
from itertools import takewhile
from typing import Literal

from brain.columns.logic.grounding import TooLarge
from brain.columns.logic.wording import Phrase, Word, Wording, inside, key, number
from brain.language.folding import HAN

Asks = Literal["whether", "possible", "who", "what"]
_SPACE_FOR_A_COMMA = re.compile(rf"(?<=[{HAN}]) +(?=[{HAN}])")
LONGEST_SENTENCE = 250  # in words, which bounds the matching of patterns
TIMES = ("time", "day")
COMMA = (Word(",", "，", ()),)


@dataclass
class Puzzle:
    premises: list[Phrase] = field(default_factory=list)
    conclusion: Phrase = ()
    asks: Asks = "whether"
    denied: bool = False  # "is it false that …?"
    framed: bool = False  # the conclusion is put up as a claim, as in "does it follow that …?"
    roster: list[Phrase] = field(default_factory=list)  # the things to be put in order, where they are listed
    scenes: list[Phrase] = field(default_factory=list)  # the sentences that say so
    no_ties: bool = False
    size: int = 0  # and how many there are, where that is said


def read_puzzle(text: str, words: Wording) -> Puzzle | None:
    """None unless it asks exactly one thing, of a kind that a proof can answer."""
    puzzle = Puzzle()
    text = _SPACE_FOR_A_COMMA.sub("，", text)
    said = sentences(_timeless(words.read(text), words), words)
    if max(map(len, said), default=0) > LONGEST_SENTENCE:
        raise TooLarge
    said = [sentence for sentence in said if not words.fits("aside", sentence)]
    asking = [at for at, sentence in enumerate(said) if words.fits("question", sentence)]
    if not asking:
        return None
    at = asking[-1]
    if words.fits("announcing", said[at]) and said[at + 1 :]:  # "Is the following true? It rains."
        del said[at]
        puzzle.framed = True
    elif words.fits("tag", said[at]) and len(said) > 1:  # "… So it rains. Is that right?"
        at -= at > 0
        said[at : at + 2] = [words.trim("stop", said[at]) + COMMA + said[at + 1]]
    if any(other < at for other in asking):
        return None
    asked = _without_tags(said.pop(at), puzzle, words)
    if said[at:] and (said[:at] or not words.opening("reasoning", said[at])):
        return None  # what follows a question is more likely an instruction than a premise
    ordered = any(_compares(words.trim("stop", sentence), words) for sentence in [*said, asked])
    for sentence in said:
        puzzle.premises += statements(_without_roster(sentence, puzzle, words) if ordered else sentence, words)
    if not (last := statements(_without_roster(asked, puzzle, words) if ordered else asked, words, asking=True)):
        return None
    if any(words.fits("open_question", one) and not words.opening("reasoning", one) for one in last[:-1]):
        return None
    puzzle.premises = [one for one in puzzle.premises + last[:-1] if not (ordered and _is_scene(one, puzzle, words))]
    puzzle.conclusion = _affirmed(_without_leads(last[-1], puzzle, words), words)
    return _with_what_it_asks(puzzle, words)


def _with_what_it_asks(puzzle: Puzzle, words: Wording) -> Puzzle | None:
    if (among := words.match("among", puzzle.conclusion)) and _compares(among["a"], words):
        _is_scene(among["group"], puzzle, words)
        puzzle.conclusion = _without_leads(among["a"], puzzle, words)
    if words.fits("what_follows", puzzle.conclusion):
        puzzle.asks = "what"
    elif words.fits("who", puzzle.conclusion):
        puzzle.asks = "who"
    elif words.fits("open_question", puzzle.conclusion) or not key(puzzle.conclusion):
        return None
    elif possible := words.match("possible", puzzle.conclusion):
        puzzle.asks, puzzle.conclusion = "possible", possible.get("s", ()) + possible["a"]
    return puzzle


def sentences(text: Phrase, words: Wording) -> list[Phrase]:
    """Each with its stop."""
    found: list[Phrase] = []
    start = 0
    for at in range(len(text)):
        if at + 1 < len(text):
            if not words.is_a("stop", text[at : at + 1]) or words.ending("abbreviation", text[start:at]):
                continue
            if words.opening("sequel", text[at + 1 :]):  # "…; otherwise …"
                text = text[:at] + COMMA + text[at + 1 :]
                continue
        sentence, start = text[start : at + 1], at + 1
        if any(word.text.isalpha() for word in sentence) or len(key(sentence)) > 1:
            found.append(sentence)
    return found


def statements(sentence: Phrase, words: Wording, asking: bool = False) -> list[Phrase]:
    """A comma may part two statements, or the halves of one."""
    sentence = tuple(word for word in words.trim("stop", sentence) if not words.is_a("quote", (word,)))
    clauses: list[tuple[Phrase, Phrase]] = []  # each with the comma before it
    start = 0
    for end in [*words.places("comma", sentence), len(sentence)]:
        clauses.append((sentence[max(start - 1, 0) : start], sentence[start:end]))
        start = end + 1
    found: list[Phrase] = []
    waiting = False
    for at, (comma, clause) in enumerate(clauses):
        later = [other for _, other in clauses[at + 1 :]]
        bare = _without_openers(clause, words)
        if not bare or words.is_a("therefore", bare):
            continue
        if found and not waiting and _is_postposed(clause, later, words):
            found[-1] += comma + clause
            continue
        concludes = asking and not later and words.fits("concluding", clause)
        joins = waiting or (bool(found) and not concludes and _continues(found[-1], clause, words))
        if joins:
            found[-1] += comma + clause
        else:
            found.append(clause if asking and not later else bare)
        still = waiting and (words.opening("conjunction", clause) or _then_comes(later, words))
        opens = words.fits("opens", bare) or bool(still and words.fits("opens", found[-1]))
        waiting = (opens and not words.fits("closed", clause)) or words.fits("fragment", bare)
        waiting |= _result_comes(found[-1], later, words)
    return found


def _continues(statement: Phrase, clause: Phrase, words: Wording) -> bool:
    if words.fits("continues", clause):
        return True
    return words.fits("opens", statement) and words.fits("adds_a_result", clause) and not words.fits("opens", clause)


def _is_postposed(clause: Phrase, later: list[Phrase], words: Wording) -> bool:
    """Whether the "unless" of this clause looks back, and not ahead."""
    looks_ahead = words.fits("closed", clause) or (later and words.fits("result", later[0]))
    return bool(words.opening("either_side", clause)) and not looks_ahead


def _result_comes(statement: Phrase, later: list[Phrase], words: Wording) -> bool:
    """Whether a 只有 has its 才 in a later clause."""
    if not words.fits("awaits", statement) or words.fits("result", statement):
        return False
    return any(words.fits("result", clause) for clause in takewhile(lambda one: not words.fits("awaits", one), later))


def _then_comes(later: list[Phrase], words: Wording) -> bool:
    for clause in later:
        if words.fits("opens", clause):
            break
        if words.opening("then", clause):
            return True
    return False


def _without_openers(clause: Phrase, words: Wording) -> Phrase:
    while (holes := words.match("opener", clause)) is not None:
        clause = holes.get("a", ())
    return clause


def _without_tags(asked: Phrase, puzzle: Puzzle, words: Wording) -> Phrase:
    asked = words.trim("stop", asked)
    for action, holes in words.frames("tags", asked):
        rest = asked[len(holes["a"]) :]
        if action == "bare" and inside(key(rest), key(holes["a"])):
            continue  # in 密码正确吗, 正确 is what the premises speak of
        puzzle.framed, puzzle.denied = puzzle.framed or action != "particle", action == "denied"
        return holes["a"]
    return asked


def _without_leads(asked: Phrase, puzzle: Puzzle, words: Wording) -> Phrase:
    while found := next(words.frames("leads", asked := _without_openers(asked, words)), None):
        action, holes = found
        puzzle.framed |= action != "plain"
        puzzle.denied ^= action == "denied"
        asked = holes["a"]
    return asked


def _affirmed(asked: Phrase, words: Wording) -> Phrase:
    """去不去 and 是否去 ask about 去."""
    asked = tuple(word for word in asked if not words.is_a("interrogative", (word,)))
    for at in words.places("or_not", asked):
        for width in (2, 1):
            before, after = asked[max(at - width, 0) : at], asked[at + 1 : at + 1 + width]
            if before and "".join(word.text for word in after).startswith("".join(word.text for word in before)):
                return asked[: at - len(before)] + asked[at + 1 :]
    return asked


def _timeless(text: Phrase, words: Wording) -> Phrase:
    """Where only one time is spoken of, it makes no difference."""
    times, days = ({at: text[at : at + words.opening(n, text[at:])] for at in words.places(n, text)} for n in TIMES)
    times = {at: time for at, time in times.items() if not words.ending("before_a_name", text[:at])}  # 阿明年轻
    if not any(words.ending("copula", text[:at]) or words.ending("than", text[:at]) for at in days):
        times |= days  # they say when, and are not what is spoken of
    if len({key(time) for time in times.values()}) > 1:
        return text
    muted = {at + offset for at, time in times.items() for offset in range(len(time))}
    return tuple(word._replace(units=()) if at in muted else word for at, word in enumerate(text))


def _compares(phrase: Phrase, words: Wording) -> bool:
    clauses = [clause for clause in words.split("comma", phrase) if not words.fits("scene", clause)]
    return any(
        words.fits("who", one) or any(words.frames("comparisons", one))
        for one in clauses
        if words.has("ordering", one) or words.fits("superlative", one)
    )


def _without_roster(sentence: Phrase, puzzle: Puzzle, words: Wording) -> Phrase:
    """Note what comes before a colon, "there are three books:", and the list after it if there is one."""
    holes = words.match("roster", words.trim("stop", sentence))
    if not holes or _compares(holes["scene"], words):
        return sentence
    if _compares(holes["list"], words):
        return holes["list"] if _is_scene(holes["scene"], puzzle, words) else sentence
    if len(listed := members(holes["list"], words)) < 2:
        return sentence
    puzzle.roster, puzzle.size = listed, len(listed)
    puzzle.scenes.append(words.trim("stop", sentence))
    return ()


def _is_scene(statement: Phrase, puzzle: Puzzle, words: Wording) -> bool:
    """Note a statement that only says who, or how many, are to be put in order."""
    if words.fits("one_more", statement):
        return True
    if words.fits("no_ties", statement):
        puzzle.no_ties = True
    if not words.fits("scene", statement) and (_compares(statement, words) or words.has("reasoning", statement)):
        return words.fits("no_ties", statement)
    counts = [int(found[0]) for at in words.places("count", statement) if (found := number(statement[at:]))]
    holes = words.match("listing", statement)
    listed = members(holes["list"], words) if holes else []
    if not counts and len(listed) < 2:
        return words.fits("no_ties", statement)
    puzzle.size = puzzle.size or (counts[0] if counts else len(listed))
    puzzle.roster = listed if len(listed) == puzzle.size else puzzle.roster
    puzzle.scenes.append(statement)
    return True


def members(listing: Phrase, words: Wording) -> list[Phrase]:
    """The things in "Ann, Bo and Cy", or in 甲乙丙."""
    found: list[Phrase] = []
    for part in words.split("list_joint", listing):
        found += [(word,) for word in part] if all(words.is_a("label", (word,)) for word in part) else [part]
    return found
