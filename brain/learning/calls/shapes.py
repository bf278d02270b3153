"""What a stretch of a request is like in itself, whichever of a tool's parameters it is for."""

from collections.abc import Iterator, Sequence

from brain.language.folding import is_han
from brain.learning.calls.mentions import Mention, Request
from brain.learning.calls.weights import Signs
from brain.learning.calls.wording import Word, listed, word_set

PHRASES = ("name", "phrase", "known")
_NONE = Word("", 0, 0, "sign", capital=False)  # stands before the first word and after the last


class Shapes(dict[Mention, Signs]):
    """Each mention's signs, worked out when they are first wanted."""

    def __init__(self, request: Request, purpose: Sequence[float]) -> None:
        """`purpose` says of each word how well the tool's name and description hold it."""
        self._request = request
        self._purpose = purpose
        self._openers = {match.end for match in listed("sentence_openers").longest(request.question.tokens)}
        self._notable = [one for one in request.mentions if one.kinds or one.form == "name"]

    def __missing__(self, mention: Mention) -> Signs:
        first, last = self._request.place(mention.start, mention.end)
        before, form = self._word(first - 1), mention.form
        signs = dict.fromkeys(self._against_solids(mention), 1.0)
        if form in ("number", "spelled"):
            own = self._word(first)
            signs["number in a name"] = before.capital and first > 1 and not mention.readings[0].unit
            signs["number in a word"] = own.start < mention.start - 1
            signs["the tool's own number"] = own.text.isalpha() and self._purpose[first] == 1
            signs["number in words"] = self._request.folded[mention.start].isalpha()
        if form == "rest" and first:
            signs["rest: after an opener"] = before.end in self._openers
            signs[f"rest: after {before.text.lower() if before.kind in ('empty', 'sign') else before.kind}"] = 1.0
        if form in (*PHRASES, "rest") and last > first:
            wording = self._edges(first, last) | self._contents(mention, first, last) | self._against_others(mention)
            signs |= {f"{'phrase' if form == 'known' else form}: {name}": value for name, value in wording.items()}
        self[mention] = signs
        return signs

    def _word(self, at: int) -> Word:
        return self._request.words[at] if 0 <= at < len(self._request.words) else _NONE

    def _against_solids(self, mention: Mention) -> Iterator[str]:
        for solid in self._request.solid if mention.form not in ("rest", "moment") else ():
            if not solid.overlaps(mention):
                continue
            letters = any(map(str.isalpha, self._request.folded[solid.start : solid.end]))
            if mention.form == "number" and "expression" in solid.kinds and not letters:
                continue  # 23 * 47 may be for a tool that multiplies
            if (solid.start, solid.end) == (mention.start, mention.end):
                yield from ["is better read otherwise"] if mention.form in ("name", "phrase") else []
            elif not mention.within(solid):
                yield "spills over"
            else:
                whole = {"quoted": "quotation", "literal": "literal"}.get(solid.form, "moment")
                yield "year of a date" if "year" in mention.kinds else f"part of a {whole}"

    def _edges(self, first: int, last: int) -> Signs:
        before, after = self._word(first - 1), self._word(last)
        return {
            "opens the request": first == 0,
            "closes a clause": after.kind == "sign",
            "after a little word": before.kind == "empty",
            "after a verb": before.kind in ("asking", "verbs"),
            "capital before": before.capital,
            "capital after": after.capital,
            "loose word before": before.kind == "content" and not before.capital and not self._purpose[first - 1],
            "loose word after": after.kind == "content" and not after.capital and not self._purpose[last],
            "number after": after.kind == "number",
            "in brackets": after.text == ")",
            "after a possessive": before.kind != "sign" and before.text in word_set("possessives"),
            "before a possessive": after.text in word_set("possessives"),
        }

    def _contents(self, mention: Mention, first: int, last: int) -> Signs:
        inside, links = self._request.words[first:last], word_set("within_names")
        plain = [at for at, word in enumerate(inside, first) if word.kind not in ("empty", "sign")] or [first]
        return {
            "words": min(len(inside) - 1, 6) / 3,
            "one character": mention.end - mention.start == 1,
            "the tool's own words": sum(self._purpose[at] for at in plain) / len(plain),
            "opens with the tool's word": self._purpose[first],
            "closes with the tool's word": self._purpose[last - 1],
            "opens with a little word": inside[0].kind == "empty",
            "has a verb": any(word.kind in ("asking", "verbs") for word in inside),
            "has a light word": any(word.kind == "light" for word in inside),
            "has a number": any(word.kind == "number" for word in inside),
            "has a comma": any(word.text in ",.:" for word in inside) and "city" not in mention.kinds,
            "has of": any(word.text in links for word in inside),
            "has another link": any(word.kind == "empty" and word.text not in links for word in inside),
            "has a participle": any(word.text[3:].endswith(("ed", "ly")) and not word.capital for word in inside),
            "mixes cases": mention.form == "phrase" and any(word.capital for word in inside),
            "is Chinese": is_han(inside[0].text),
        }

    def _against_others(self, mention: Mention) -> Signs:
        signs: Signs = {}
        first, last = self._request.place(mention.start, mention.end)
        follows_a_brand = any("company" in one.kinds and one.end == self._word(first - 1).end for one in self._notable)
        signs["parts a brand from its model"] = follows_a_brand or (
            "company" in mention.kinds and self._word(last).capital
        )
        for other in self._notable:
            if not other.overlaps(mention) or (other.start, other.end) == (mention.start, mention.end):
                continue
            first, last = self._request.place(other.start, other.end)
            closes_it = other.end == mention.end and other.start > mention.start
            if other.kinds and closes_it and self._word(first - 1).text in word_set("between_values"):
                signs["takes in another value"] = True
            elif other.kinds and other.form in PHRASES:
                held = other.within(mention)
                signs["holds a known value" if held else "cuts a known value"] = not (held and mention.kinds)
            elif other.form == "name" and mention.within(other):
                if all(
                    word.capital or word.text in word_set("within_names") for word in self._request.words[first:last]
                ):
                    signs["cuts a name at of"] = True
            elif other.form == "number" and other.kinds - {"year"}:
                signs["has a quantity"] = True
        return signs
