"""Whether a tool is meant for a request, going by its name, its description and the arguments that the request has."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import pairwise
from typing import TYPE_CHECKING

from brain.language.folding import fold, is_han, language_of
from brain.language.lexicon import words
from brain.language.terms import terms
from brain.language.tokens import Phrases, tokenize
from brain.learning.calls.assignment import Filling
from brain.learning.calls.functions import Function
from brain.learning.calls.mentions import Request
from brain.learning.calls.signs import OPEN_KINDS, SHAPED_KINDS
from brain.learning.calls.weights import Signs
from brain.learning.calls.wording import Bag, Word, bag, class_of, content_of

if TYPE_CHECKING:
    from brain.knowledge.dense import Dense
    from brain.knowledge.models.encoders import Embedder, Vector

SHORTLIST = 6  # tools that are looked at closely
WEIGHTS = {"content": 1.0, "verbs": 0.6, "light": 0.25}


def shortlist(request: Request, functions: Sequence[Function], dense: "Dense | None") -> list[Function]:
    """The likeliest few of many tools: by BM25, by synonyms and translations, and with models by meaning."""
    if len(functions) <= SHORTLIST:
        return list(functions)
    from rank_bm25 import BM25L  # Okapi's weight is negative for a word that most tools have

    said = [*(word.text for word in request.words if word.says_something), *_implied(request)]
    index = BM25L([terms(f"{one.label} {one.text}") or [""] for one in functions])
    keyword = index.get_scores(terms(" ".join(said)))
    scores = {
        one: score / (keyword.max() or 1)
        + _share(content_of(one.label) or [one.label], bag(" ".join(said)))
        + (2 * float(vector(dense.embedder, request.text) @ vector(dense.embedder, _pitch(one))) if dense else 0)
        for one, score in zip(functions, keyword, strict=True)
    }
    return sorted(functions, key=lambda one: -scores[one])[:SHORTLIST]


def fit_signs(request: Request, function: Function, filling: Filling, dense: "Dense | None") -> Signs:
    signs = _wording(request, function, filling) | _arguments(request, function, filling)
    if dense:
        signs["meaning"] = 4 * float(vector(dense.embedder, request.text) @ vector(dense.embedder, _pitch(function)))
        carrier = carrier_of(request, filling) or request.text
        signs["meaning without the values"] = 4 * float(
            vector(dense.embedder, carrier) @ vector(dense.embedder, _pitch(function))
        )
    return {name: float(strength) for name, strength in signs.items()} | {"bias": 1.0}


def carrier_of(request: Request, filling: Filling) -> str:
    """The request without its values."""
    text = list(request.text)
    for mention in filling.used.values():
        if mention.claims != mention.start and mention.form != "rest":
            text[mention.start : mention.end] = " " * (mention.end - mention.start)
    return " ".join("".join(text).split())


@lru_cache(maxsize=8192)
def vector(embedder: "Embedder", text: str) -> "Vector":
    return embedder.query(text)


def _pitch(function: Function) -> str:
    return f"{function.label}: {function.description}"


def _wording(request: Request, function: Function, filling: Filling) -> Signs:
    implied = _implied(request)
    said, whole = bag(" ".join([request.folded, *implied])), bag(function.text)
    name = content_of(function.label) or function.label.split()
    about = content_of(function.description.partition(". ")[0])
    own_words = [word for word in request.words if word.says_something and not _is_used(word, filling)]
    strange = [word for word in own_words if not whole.holds(word.text) and not _is_counted(word, request)]
    weight = sum(WEIGHTS[word.kind] for word in own_words)
    leading = [word for word in own_words if word.kind == "content"][:2]
    subjects = [word for word in about if not any(bag(one.label).holds(word) for one in function.parameters)]
    is_foreign = language_of(request.folded) != language_of(function.description or function.label)
    shared = sum(
        WEIGHTS[word.kind] * function.purpose.holds(word.text) for word in request.words if word.says_something
    )
    shared += sum(map(function.purpose.holds, implied))
    return {
        "name said": max(_share(name, said), _share(about, said) if about and is_han(about[0]) else 0),
        "end of name said": said.holds(name[-1]) if name else 0,
        "description said": _share(about, said),
        "opening of description said": _share(subjects[:3], said),
        "words in common": min(shared, 4) / 2,
        "nothing in common": shared < 0.5,
        "request explained": 1 - sum(WEIGHTS[word.kind] for word in strange) / weight if weight else 0.5,
        "strange words": min(sum(WEIGHTS[word.kind] for word in strange), 4) / 2,
        "strange opening": sum(word in strange for word in leading) / 2,
        "strange verb": any(word.kind == "verbs" and word in strange for word in request.words[:3]),
        "another language": is_foreign,
        "opposite": _is_opposite(request, function),
        "asks for something else": _asks_otherwise(request, function),
        "another action": _is_another_action(request, function),
        "only looking": bool(function.action and request.words)
        and request.words[0].text.lower() in words("calls", "looking"),
        "its action unsaid": bool(function.action) and not said.holds(function.action or ""),
        "a command": bool(request.words) and request.words[0].kind in ("asking", "verbs"),
    }


def _implied(request: Request) -> list[str]:
    """Words that go without saying: "file" of notes.txt, and "calculate" and "multiply" of 23 * 47."""
    signs = {kind for one in request.mentions if one.form in ("literal", "name", "known") for kind in one.kinds}
    if "path" in signs:
        paths = (request.folded[one.start : one.end] for one in request.solid if "path" in one.kinds)
        signs |= {"file" if "." in path.rpartition("/")[2][1:] else "folder" for path in paths}
    for one, following in pairwise(request.numbers):
        between = request.folded[one.end : following.start].strip().lower()
        signs |= {sign, "expression"} if (sign := words("calls", "operators").get(between)) else set()
    return [word for sign in sorted(signs) for word in words("calls", "implied").get(sign, ())]


def _arguments(request: Request, function: Function, filling: Filling) -> Signs:
    required = [one for one in function.parameters if one.required]
    missing = filling.missing(function)
    numbers = [one for one in request.numbers if one.form == "number" and request.folded[one.start].isdigit()]
    names = [word for word in request.words[1:] if word.capital and not bag(function.text).holds(word.text)]
    return {
        "lacks an argument": bool(missing),
        "share lacking": len(missing) / len(required) if required else 0,
        "arguments": min(len(filling.values), 4) / 2,
        "a value of the very kind": any(
            one.kinds & SHAPED_KINDS & filling.used[one.name].kinds - {"year", "date"}
            for one in required
            if one.name in filling.used
        ),
        "a file for a folder": _is_wrong_path(function, filling, request),
        "needs none": not required,
        "weakest argument": min(filling.weakest, 6) / 3,
        "sure of the arguments": filling.chance * (not missing),
        "every number is placed": len(numbers) > 1
        and not missing
        and all(any(map(one.overlaps, filling.used.values())) for one in numbers),
        "a choice is named": any(one.choices and one.name in filling.used for one in function.parameters),
        "a value is of the wrong kind": any(
            one.name in filling.used
            and one.kinds
            and not one.is_numeric
            and not one.choices
            and one.kinds.isdisjoint(OPEN_KINDS)
            and filling.used[one.name].form == "phrase"
            and not filling.used[one.name].kinds
            for one in required
        ),
        "number left over": any(not any(map(one.overlaps, filling.used.values())) for one in numbers),
        "name left over": any(not _is_used(word, filling) for word in names),
    }


def _is_wrong_path(function: Function, filling: Filling, request: Request) -> bool:
    given = (filling.used.get(parameter.name) for parameter in function.parameters if "path" in parameter.kinds)
    paths = [request.folded[one.start : one.end] for one in given if one and "path" in one.kinds]
    return (
        bool(paths)
        and ("." in paths[0].rpartition("/")[2][1:]) == (function.purpose.holds("directory") > 0)
        and not function.action
    )


def _share(wanted: Sequence[str], said: Bag) -> float:
    return sum(map(said.holds, wanted)) / len(wanted) if wanted else 0.0


def _is_used(word: Word, filling: Filling) -> bool:
    return any(one.start < word.end and word.start < one.end for one in filling.used.values())


def _is_counted(word: Word, request: Request) -> bool:
    return any(one.start <= word.start < one.end for one in request.numbers)


def _is_opposite(request: Request, function: Function) -> bool:
    """The lowest score, of a tool that gives the highest."""
    asked = set(_sides().meanings(request.question.tokens))
    given = set(_sides().meanings(tokenize(fold(function.text))))
    return any((pair, 1 - side) in given and (pair, side) not in given for pair, side in asked)


def _is_another_action(request: Request, function: Function) -> bool:
    """The request opens with a verb that changes something, and the tool does not do that."""
    verb = next((word.text for word in request.words[:4] if word.kind != "empty"), "")
    changes = bag(" ".join([*words("calls", "changing"), *words("calls", "destroying")])).holds(verb)
    return bool(changes and class_of(verb) == "verbs" and not function.purpose.holds(verb))


def _asks_otherwise(request: Request, function: Function) -> bool:
    """Who, of a tool that gives years."""
    asked = _asks("asked").meanings(
        request.question.tokens[:4] if request.question.language == "en" else request.question.tokens
    )
    given = _asks("given").meanings(tokenize(fold(_pitch(function))))
    return any(kind not in given for kind in asked)


@cache
def _asks(side: str) -> Phrases[str]:
    return Phrases.of({kind: entry[side] for kind, entry in words("calls", "asks").items()})


@cache
def _sides() -> Phrases[tuple[int, int]]:
    pairs = [*words("query", "contrasts"), *words("calls", "opposites")]
    return Phrases((word, (pair, side)) for pair, sides in enumerate(pairs) for side in (0, 1) for word in sides[side])
