"""What the words around a stretch of a request say about whose value it is: "a width of", "from", "… nights"."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from brain.language.folding import is_han
from brain.language.lexicon import words
from brain.language.tokens import Phrases
from brain.learning.calls.functions import Function, Parameter
from brain.learning.calls.mentions import Mention, Request
from brain.learning.calls.weights import Signs
from brain.learning.calls.wording import AKIN, Word, bag, word_set

REACH = 4  # words that say something, on each side
OPPOSITES = {"from", "to"}, {"least", "most"}


class Surroundings:
    def __init__(self, request: Request, function: Function) -> None:
        self._request = request
        self._words = said = request.words
        # For each parameter, how well each word is its name, and how well its description holds each word.
        self.named = {one.name: [_naming(one, word) for word in said] for one in function.parameters}
        self.described = {
            one.name: [bag(one.gist).holds(word.text) * word.says_something for word in said]
            for one in function.parameters
        }
        self._any_name = [max(marks) for marks in zip(*self.named.values(), strict=True)]
        # The numbers that are amounts, unlike those in a date and the "two" of "add two numbers".
        self.amounts = [
            one
            for one in request.numbers
            if one.form == "number" and not any(map(one.within, request.solid))
            if request.folded[one.start].isdigit() or not function.purpose.holds(request.folded[one.start : one.end])
        ]
        self._leads: dict[int, list[str]] = defaultdict(list)
        for match in _role_words("before").every(request.question.tokens):
            self._leads[match.end] += match.meanings
        self._trails = {match.start: match.meanings for match in _role_words("after").every(request.question.tokens)}

    def signs(self, parameter: Parameter, mention: Mention) -> Signs:
        first, last = self._request.place(mention.start, mention.claims or mention.end)
        before = self._labels(parameter, mention, "before", range(first - 1, -1, -1))
        after = self._labels(parameter, mention, "after", range(last, len(self._words)))
        signs = before | after | self._roles(parameter, mention)
        if parameter.is_numeric and len(self.amounts) > 1:  # "height 3, width 8" outweighs the order of the schema
            side, least = (
                ("before", 1)
                if signs.get("name next before") or signs.get("another's name next before")
                else ("after", 0.69)
            )
            signs["labelled plainly"] = signs.get(f"name next {side}", 0) >= least
            signs["labelled for another"] = signs.get(f"another's name next {side}", 0) >= least
        return signs

    def _labels(self, parameter: Parameter, mention: Mention, side: str, places: range) -> Signs:
        """A word is `next` to the mention if only glue, such as "of" or "=", lies between them."""
        signs: Signs = defaultdict(float)
        passed, glued = 0, True
        for at in self._within_reach(parameter, side, places):
            word = self._words[at]
            if passed >= REACH or (glued and word.capital and mention.form == "name"):  # "Museum of" is no label on Art
                break
            is_glue = word.text.lower() in word_set("glue") and (
                side == "before" or word.kind == "sign" or is_han(word.text)
            )
            may_be_a_unit = word.start < mention.end or (at == places.start and word.says_something)
            if side == "after" and parameter.is_numeric and may_be_a_unit:
                is_glue = not self._any_name[at]  # its unit, as in "6 m tall"
            counts = word.says_something or not is_glue or self._words[min(at + 1, len(self._words) - 1)].text == "="
            for source, marks in (("name", self.named), ("description", self.described)) if counts else ():
                # A word that all the parameters share tells none of them apart.
                share = marks[parameter.name][at] ** 2 / max(sum(other[at] for other in marks.values()), 1e-9)
                key = f"{source} {'next' if glued else 'near'} {side}"
                signs[key] = max(signs[key], share / (1 if glued else max(passed, 1)))
            if glued and not is_glue and not self.named[parameter.name][at]:
                signs[f"another's name next {side}"] = self._any_name[at]
            glued, passed = glued and is_glue, passed + (word.kind not in ("empty", "sign"))
        return signs

    def _within_reach(self, parameter: Parameter, side: str, places: range) -> Iterator[int]:
        said, joints = self._words, word_set("and")
        for at in places:
            if said[at].kind == "number" or said[at].text in ",;。":
                return
            if said[at].text.lower() in joints and parameter.is_numeric and len(self.amounts) > 1:
                return  # what lies beyond belongs to the next number
            is_paired = side == "before" and at > 1 and said[at - 1].text in joints and self._any_name[at - 2]
            if is_paired and said[max(at - 3, 0)].kind == "empty":
                return  # "its base and height are 6 and 10" goes by order
            yield at

    def _roles(self, parameter: Parameter, mention: Mention) -> Signs:
        first, last = self._request.place(mention.start, mention.end)
        lead = next(
            (word for word in self._words[:first][::-1] if word.text.lower() not in word_set("determiners")), None
        )
        played = set(self._leads.get(lead.end, ())) if lead else set()
        played.update(*(self._trails.get(word.start, ()) for word in self._words[last : last + 1]))
        if mention.kinds & {"unit", "currency"} and not parameter.is_numeric:  # what is converted has the amount
            has_amount = any(one.start - 1 <= mention.start <= (one.claims or one.end) + 1 for one in self.amounts)
            played = {"from"} if has_amount else played or {"to"}
        same = max((parameter.roles.get(role, 0.0) for role in played), default=0.0)
        return {
            "same role": same,
            "opposite role": not same and any(pair & played and pair & {*parameter.roles} for pair in OPPOSITES),
            "unasked role": not same and bool(played & {"at", "by", "from"}) and not mention.kinds,
            "after for or of": lead is not None and lead.text.lower() in word_set("topical"),
            "after called": lead is not None and lead.text.lower() in word_set("naming"),
        }


def _naming(parameter: Parameter, word: Word) -> float:
    """How well a word is the parameter's name, or a word that the name abbreviates."""
    if word.text == parameter.path[-1] and (word.kind != "empty" or len(word.text) == 1):
        return 1.0
    if word.kind in ("sign", "empty", "number"):
        return 0.0
    abbreviated = any(len(part) >= 3 and word.text.lower().startswith(part) for part in parameter.label.lower().split())
    return max(bag(parameter.label).holds(word.text), AKIN * abbreviated)


@cache
def _role_words(side: str) -> Phrases[str]:
    return Phrases.of({role: entry.get(side, ()) for role, entry in words("calls", "roles").items()})
