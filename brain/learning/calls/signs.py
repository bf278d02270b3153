"""The signs that a stretch of a request is the value of a parameter. weights.json says what each is worth."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache, cached_property

from brain.language.folding import is_han
from brain.language.lexicon import words
from brain.language.tokens import Phrases
from brain.learning.calls.functions import Function, Parameter
from brain.learning.calls.kinds import is_measure, widened
from brain.learning.calls.mentions import Mention, Request
from brain.learning.calls.options import Option
from brain.learning.calls.wording import Word, bag, listed

REACH = 4  # words that say something, on each side
OPEN_KINDS = {"title", "sort", "text", "code"}  # their values cannot be told by their looks
SHAPED_KINDS = {"date", "clock", "year", "unit", "path", "url", "email", "expression", "currency", "language"}
Signs = dict[str, float]


class Evidence:
    """One request, held against one tool."""

    def __init__(self, request: Request, function: Function) -> None:
        self.request = request
        self.function = function
        self._glue = frozenset(words("calls", "glue"))
        said = request.words
        self._named = {one.name: [_names(one, word) for word in said] for one in function.parameters}
        self._described = {
            one.name: [bag(one.gist).holds(word.text) * word.says_something for word in said]
            for one in function.parameters
        }
        self._purpose = [function.purpose.holds(word.text) for word in said]
        self._openers = listed("sentence_openers").longest(request.question.tokens)
        self._shapes: dict[Mention, Signs] = {}

    def signs(self, parameter: Parameter, option: Option) -> Signs:
        group = _group(parameter)
        if not (mention := option.mention):
            return {"default": 1.0}
        signs: Signs = defaultdict(float)
        if mention not in self._shapes:
            self._shapes[mention] = self._shape(mention)
        family = "number" if parameter.is_numeric else "text"
        if option.how:
            signs[option.how] = 1.0
        if option.how.endswith(("choice", "example", "flag")):
            signs |= self._listed(parameter, option, mention)
            family = "listed"
        else:
            signs |= self._shapes[mention]
            signs[f"{mention.form} for {group}"] = signs[f"{family}: {mention.form}"] = 1.0
            signs |= self._kinds(parameter, mention)
            signs |= self._amount(parameter, option, mention) if parameter.is_numeric else self._own(parameter, mention)
        for name, strength in (self._neighbours(parameter, mention) | self._roles(parameter, mention)).items():
            signs[name] = signs[f"{family}: {name}"] = strength
        if parameter.many:
            first, last = self.request.place(mention.start, mention.end)
            around = [self.request.words[at].text for at in (first - 1, last) if 0 <= at < len(self.request.words) - 1]
            signs["cuts a list"] = float(any(word in (",", *words("calls", "and")) for word in around))
        if not parameter.required:
            signs[f"{family}: optional"] = 1.0
            signs[f"{family}: has a default"] = float(parameter.default is not None)
        return {name: float(strength) for name, strength in signs.items() if strength}

    def _shape(self, mention: Mention) -> Signs:
        """What the mention is like, whichever parameter it is for."""
        said, form = self.request.words, mention.form
        first, last = self.request.place(mention.start, mention.end)
        inside = said[first:last]
        before, after = said[first - 1] if first else None, said[last] if last < len(said) else None
        signs: Signs = {}
        for solid in self.request.solid if form != "rest" else ():
            if solid.overlaps(mention) and (solid.start, solid.end) != (mention.start, mention.end):
                whole = "quotation" if solid.form == "quoted" else "literal" if solid.form == "literal" else "moment"
                if mention.within(solid):
                    signs["year of a date" if "year" in mention.kinds else f"part of a {whole}"] = 1.0
                else:
                    signs["spills over"] = 1.0
            elif solid.overlaps(mention) and form in ("name", "phrase"):
                signs["is better read otherwise"] = 1.0
        if form in ("number", "spelled"):
            signs["number in a name"] = bool(before and before.capital and first > 1 and not mention.readings[0].unit)
            signs["number in a word"] = bool(inside and inside[0].start < mention.start - 1)
            signs["the tool's own number"] = bool(inside and inside[0].text.isalpha() and self._purpose[first] == 1)
            signs["number in words"] = self.request.folded[mention.start].isalpha()
        if form == "rest" and before:
            signs["rest: after an opener"] = any(match.end == before.end for match in self._openers)
            signs[f"rest: after {before.text.lower() if before.kind in ('empty', 'sign') else before.kind}"] = 1.0
        if form not in ("name", "phrase", "known", "rest") or not inside:
            return signs
        is_loose = [
            not self._purpose[at] and said[at].kind == "content"
            for at in range(max(0, first - 1), min(len(said), last + 1))
        ]
        plain = [at for at in range(first, last) if said[at].kind not in ("empty", "sign")] or [first]
        own: Signs = {
            "words": min(len(inside) - 1, 6) / 3,
            "one character": mention.end - mention.start == 1,
            "opens the request": first == 0,
            "closes a clause": not after or after.kind == "sign",
            "after a little word": bool(before and before.kind == "empty"),
            "after a verb": bool(before and before.kind in ("asking", "verbs")),
            "capital before": bool(before and before.capital),
            "capital after": bool(after and after.capital),
            "loose word before": bool(before and is_loose[0] and not before.capital),
            "loose word after": bool(after and is_loose[-1] and not after.capital),
            "number after": bool(after and after.kind == "number"),
            "the tool's own words": sum(self._purpose[at] for at in plain) / len(plain),
            "opens with the tool's word": self._purpose[first],
            "closes with the tool's word": self._purpose[last - 1],
            "opens with a little word": inside[0].kind == "empty",
            "has a verb": any(word.kind in ("asking", "verbs") for word in inside),
            "has a light word": any(word.kind == "light" for word in inside),
            "has a number": any(word.kind == "number" for word in inside),
            "has a comma": any(word.text in ",.:" for word in inside) and "city" not in mention.kinds,
            "has of": any(word.text in ("of", "the", "de") for word in inside),
            "has another link": any(word.kind == "empty" and word.text not in ("of", "the", "de") for word in inside),
            "has a participle": any(word.text.endswith(("ed", "ly")) and not word.capital for word in inside),
            "mixes cases": form == "phrase" and any(word.capital for word in inside),
            "in brackets": bool(after and after.text == ")"),
            "after a possessive": bool(before and before.text in ("s", "的")),
            "before a possessive": bool(after and after.text in ("'", "的")),
            "is Chinese": is_han(inside[0].text),
        }
        for other in self._notable:
            if (
                other is not mention
                and other.overlaps(mention)
                and (other.start, other.end) != (mention.start, mention.end)
            ):
                if other.kinds and other.form in ("name", "phrase", "known"):
                    own["cuts a known value" if not other.within(mention) else "holds a known value"] = (
                        not mention.kinds or not other.within(mention)
                    )
                elif other.form == "name" and mention.within(other) and self._joined_by_of(other):
                    own["cuts a name at of"] = True
                elif other.form == "number" and other.kinds - {"year"}:
                    own["has a quantity"] = True
        prefix = "phrase" if form == "known" else form
        return signs | {f"{prefix}: {name}": float(value) for name, value in own.items()}

    @cached_property
    def _notable(self) -> list[Mention]:
        return [one for one in self.request.mentions if one.kinds or one.form == "name"]

    def _joined_by_of(self, name: Mention) -> bool:
        return all(word.capital or word.text in ("of", "the") for word in self.request.inside(name))

    def _listed(self, parameter: Parameter, option: Option, mention: Mention) -> Signs:
        first, last = self.request.place(mention.start, mention.end)
        said, how = self.request.words, option.how.split()[-1]
        around = [at for at in (first - 1, last) if 0 <= at < len(said)]
        is_part = any(
            said[at].kind == "content" and not self._purpose[at] and not self._named[parameter.name][at]
            for at in around
        )
        return {
            f"{how}: words": (last - first - 1) / 2,
            f"{how}: part of more": is_part,
            f"{how}: part of a name": said[first].capital and any(said[at].capital for at in around),
            f"{how}: the tool's own word": self._purpose[first],
            f"{how}: a little word": said[first].kind == "empty" and last - first == 1,
            f"{how}: by its name": self._named[parameter.name][first],
            f"{how}: denied": how != "flag"
            and first > 0
            and said[first - 1].text.lower() in words("calls", "negations"),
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
            "same place in order": mention in self._counted and self._counted.index(mention) == peers.index(parameter),
        }

    @cached_property
    def _counted(self) -> list[Mention]:
        numbers = (one for one in self.request.numbers if one.form == "number")
        return [one for one in numbers if not any(map(one.within, self.request.solid))]

    def _own(self, parameter: Parameter, mention: Mention) -> Signs:
        """Whether the words of the mention are the parameter's own, as in "Hilton Hotel" for `hotel`."""
        first, last = self.request.place(mention.start, mention.end)
        named, form = self._named[parameter.name][first:last] or [0.0], "name" if mention.form == "name" else "phrase"
        if mention.form not in ("name", "phrase", "known"):
            return {}
        others = [max(marks[first:last], default=0) for name, marks in self._named.items() if name != parameter.name]
        return {
            f"{form}: only its name": min(named),
            f"{form}: opens with its name": named[0],
            f"{form}: closes with its name": named[-1],
            f"{form}: has another's name": max(others, default=0),
            f"{form}: in its description": min(self._described[parameter.name][first:last], default=0),
        }

    def _neighbours(self, parameter: Parameter, mention: Mention) -> Signs:
        said = self.request.words
        first, last = self.request.place(mention.start, mention.claims or mention.end)
        signs: Signs = defaultdict(float)
        for side, places in (("before", range(first - 1, -1, -1)), ("after", range(last, len(said)))):
            passed, glued = 0, True
            for at in places:
                word = said[at]
                if word.kind == "number" or word.text in ",;。" or passed >= REACH:
                    break
                if word.text.lower() in words("calls", "and") and parameter.is_numeric and len(self._counted) > 1:
                    break  # what lies beyond belongs to the next number
                is_glue = word.text.lower() in self._glue and (
                    side == "before" or word.kind == "sign" or is_han(word.text)
                )
                if side == "after" and at == last and parameter.is_numeric and word.says_something:
                    is_glue = not any(marks[at] for marks in self._named.values())  # its unit, as in "6 m tall"
                nearness = "next" if glued else "near"
                for source, marks in (("name", self._named), ("description", self._described)):
                    share = marks[parameter.name][at] ** 2 / max(sum(other[at] for other in marks.values()), 1e-9)
                    if is_glue and said[min(at + 1, len(said) - 1)].text != "=":
                        share *= word.says_something
                    key = f"{source} {nearness} {side}"
                    signs[key] = max(signs[key], share / (1 if glued else max(passed, 1)))
                if glued and not is_glue and not self._named[parameter.name][at]:
                    signs[f"another's name next {side}"] = max(marks[at] for marks in self._named.values())
                glued, passed = glued and is_glue, passed + (word.kind not in ("empty", "sign"))
        signs["name anywhere"] = max(self._named[parameter.name], default=0)
        return signs

    def _roles(self, parameter: Parameter, mention: Mention) -> Signs:
        said = self.request.words
        first, last = self.request.place(mention.start, mention.end)
        lead = first - 1
        while lead >= 0 and said[lead].text.lower() in ("the", "a", "an", "'", '"', "$", "my", "《"):
            lead -= 1
        played = set(self._leads.get(said[lead].end, ())) if lead >= 0 else set()
        played |= set(self._trails.get(said[last].start, ())) if last < len(said) else set()
        if mention.kinds & {"unit", "currency"} and not parameter.is_numeric:  # what is converted has the amount
            has_amount = any(one.start - 1 <= mention.start <= (one.claims or one.end) + 1 for one in self._counted)
            played = {"from"} if has_amount else played or {"to"}
        signs: Signs = {f"role {role}": strength for role, strength in parameter.roles.items() if role in played}
        signs["same role"] = max(signs.values(), default=0)
        ends = {"from", "to"}, {"least", "most"}
        signs["opposite role"] = not signs["same role"] and any(
            pair & played and pair & {*parameter.roles} for pair in ends
        )
        signs["unasked role"] = not signs["same role"] and bool(played & {"at", "by", "from"})
        signs["after for or of"] = lead >= 0 and said[lead].text.lower() in ("for", "of", "about")
        signs["after called"] = lead >= 0 and said[lead].text.lower() in ("called", "named", "titled", "叫", "名为")
        return signs

    @cached_property
    def _leads(self) -> dict[int, Sequence[str]]:
        found: dict[int, list[str]] = defaultdict(list)
        for match in _role_words("before").every(self.request.question.tokens):
            found[match.end] += match.meanings
        return dict(found)

    @cached_property
    def _trails(self) -> dict[int, Sequence[str]]:
        return {match.start: match.meanings for match in _role_words("after").every(self.request.question.tokens)}


def _names(parameter: Parameter, word: Word) -> float:
    """How well a word is the parameter's name, or a word that the name abbreviates."""
    if word.text == parameter.path[-1] and word.kind != "empty" or word.text == parameter.path[-1] == "a":
        return 1.0
    if word.kind in ("sign", "empty", "number"):
        return 0.0
    parts = parameter.label.lower().split()
    abbreviated = any(len(part) >= 3 and word.text.lower().startswith(part) for part in parts)
    return max(bag(parameter.label).holds(word.text), 0.7 * abbreviated)


def _group(parameter: Parameter) -> str:
    """Parameters that are alike in what their values look like."""
    kinds = widened(parameter.kinds)
    if parameter.is_numeric:
        return "number"
    for group, members in _GROUPS.items():
        if kinds & members:
            return group
    return "thing" if kinds else "anything"


_GROUPS = {
    "shape": SHAPED_KINDS - {"clock", "date", "year"},
    "time": {"clock", "date", "year"},
    "code": {"code"},
    "proper": {"place", "person", "company", "team", "league"},
    "text": {"text"},
    "sort": {"sort"},
    "title": {"title"},
}


@cache
def _role_words(side: str) -> Phrases[str]:
    return Phrases.of({role: entry.get(side, ()) for role, entry in words("calls", "roles").items()})
