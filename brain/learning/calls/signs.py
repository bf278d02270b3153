"""The signs that a stretch of a request is the value of a parameter. weights.json says what each is worth."""

from brain.learning.calls.functions import Function, Parameter
from brain.learning.calls.kinds import is_measure, widened
from brain.learning.calls.mentions import Mention, Request
from brain.learning.calls.options import Option
from brain.learning.calls.shapes import PHRASES, Shapes
from brain.learning.calls.surroundings import Surroundings
from brain.learning.calls.weights import Signs
from brain.learning.calls.wording import bag, word_set

OPEN_KINDS = {"title", "sort", "text", "code"}  # their values cannot be told by their looks
SHAPED_KINDS = {"date", "clock", "year", "unit", "path", "url", "email", "expression", "currency", "language"}
GROUPS = {
    "shape": SHAPED_KINDS - {"clock", "date", "year"},
    "time": {"clock", "date", "year"},
    "code": {"code"},
    "proper": {"place", "person", "company", "team", "league"},
    "text": {"text"},
    "sort": {"sort"},
    "title": {"title"},
}


class Evidence:
    """One request, held against one tool."""

    def __init__(self, request: Request, function: Function) -> None:
        self.request = request
        self.function = function
        self._purpose = [function.purpose.holds(word.text) for word in request.words]
        self._shapes = Shapes(request, self._purpose)
        self._around = Surroundings(request, function)

    def signs(self, parameter: Parameter, option: Option) -> Signs:
        if not (mention := option.mention):
            return {"default": 1.0}
        signs: Signs = {}
        family = "number" if parameter.is_numeric else "text"
        if option.how:
            signs[option.how] = 1.0
        if option.how.endswith(("choice", "example", "flag")):
            signs |= self._listed(parameter, option, mention)
            family = "listed"
        else:
            signs |= self._shapes[mention]
            signs[f"{mention.form} for {_group(parameter)}"] = signs[f"{family}: {mention.form}"] = 1.0
            signs |= self._kinds(parameter, mention)
            signs |= self._amount(parameter, option, mention) if parameter.is_numeric else self._own(parameter, mention)
        for name, strength in self._around.signs(parameter, mention).items():
            signs[name] = strength
            signs[f"{family}: {name}"] = strength / 2
        if parameter.many:
            first, last = self.request.place(mention.start, mention.end)
            around = [self.request.words[at].text for at in (first - 1, last) if 0 <= at < len(self.request.words) - 1]
            signs["cuts a list"] = float(any(word in (",", *word_set("and")) for word in around))
        if not parameter.required:
            signs[f"{family}: optional"] = 1.0
            signs[f"{family}: has a default"] = float(parameter.default is not None)
        return {name: float(strength) for name, strength in signs.items() if strength}

    def _listed(self, parameter: Parameter, option: Option, mention: Mention) -> Signs:
        first, last = self.request.place(mention.start, mention.end)
        said, how = self.request.words, option.how.split()[-1]
        around = [at for at in (first - 1, last) if 0 <= at < len(said)]
        is_part = any(
            said[at].kind == "content" and not self._purpose[at] and not self._around.named[parameter.name][at]
            for at in around
        )
        return {
            f"{how}: words": (last - first - 1) / 2,
            f"{how}: part of more": is_part,
            f"{how}: part of a name": said[first].capital and any(said[at].capital for at in around),
            f"{how}: the tool's own word": self._purpose[first],
            f"{how}: a little word": said[first].kind == "empty" and last - first == 1,
            f"{how}: by its name": self._around.named[parameter.name][first],
            f"{how}: denied": how != "flag" and first > 0 and said[first - 1].text.lower() in word_set("negations"),
        }

    def _kinds(self, parameter: Parameter, mention: Mention) -> Signs:
        wanted, has = parameter.kinds, mention.kinds
        family = "measure" if parameter.is_numeric else "kind"
        closed = wanted - OPEN_KINDS
        if wanted & widened(has):
            return {f"same {family}": 1.0, "same kind, and it is plain to see": bool(wanted & has & SHAPED_KINDS)}
        if widened(has) & set(parameter.described_kinds):
            return {f"{family} as described": 1.0}
        if widened(wanted) & widened(has):
            return {"kindred kind": 1.0}
        plain = bool(has & SHAPED_KINDS) or any(map(is_measure, has))
        return {
            f"another {family}": bool(has and closed),
            f"unasked {family}": bool(has and not closed),
            "unasked, and it is plain to see": plain and not parameter.is_numeric and not has & {"code"},
            "unasked place": "place" in widened(has),
            "unasked year": "year" in has,
            f"no sign of the {family}": bool(closed and not has),
            "no sign of a plain kind": bool(wanted & SHAPED_KINDS),
        }

    def _amount(self, parameter: Parameter, option: Option, mention: Mention) -> Signs:
        units = {reading.unit for reading in mention.readings}
        lowest, highest = (parameter.schema.get(key) for key in ("minimum", "maximum"))
        value = option.value[0] if parameter.many else option.value
        outside = (isinstance(lowest, int | float) and value < lowest) or (
            isinstance(highest, int | float) and value > highest
        )
        amounts = self._around.amounts
        peers = [one for one in self.function.parameters if one.is_numeric]
        return {
            "same unit": bool(units & set(parameter.units)),
            "another unit": bool(
                parameter.units and "" not in units and not units & set(parameter.units) and not option.how
            ),
            "out of range": outside,
            "fraction for a number": parameter.type == "number" and isinstance(value, float),
            "small share": "share" in parameter.kinds and 0 < value < 1,
            "large sum": "money" in parameter.kinds and value >= 100,
            "the default": value == parameter.default,
            "times a year": "1/year" in units and bag(f"{parameter.label} {parameter.gist}").holds("compound") > 0,
            "a period for something else": "1/year" in units,
            "same place in order": mention in amounts and amounts.index(mention) == peers.index(parameter),
        }

    def _own(self, parameter: Parameter, mention: Mention) -> Signs:
        """Whether the words of the mention are the parameter's own, as in "Hilton Hotel" for `hotel`."""
        first, last = self.request.place(mention.start, mention.end)
        named, form = (
            self._around.named[parameter.name][first:last] or [0.0],
            "name" if mention.form == "name" else "phrase",
        )
        if mention.form not in PHRASES:
            return {}
        others = [
            max(marks[first:last], default=0) for name, marks in self._around.named.items() if name != parameter.name
        ]
        return {
            f"{form}: only its name": min(named),
            f"{form}: opens with its name": named[0],
            f"{form}: closes with its name": named[-1],
            f"{form}: has another's name": max(others, default=0),
            f"{form}: in its description": min(self._around.described[parameter.name][first:last], default=0),
        }


def _group(parameter: Parameter) -> str:
    """Parameters that are alike in what their values look like."""
    kinds = widened(parameter.kinds)
    if parameter.is_numeric:
        return "number"
    for group, members in GROUPS.items():
        if kinds & members:
            return group
    return "thing" if kinds else "anything"
