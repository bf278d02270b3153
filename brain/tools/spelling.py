"""Writing numbers out: in the capitals of a Chinese cheque, in Chinese, in English words and in Roman numerals."""

import re
from collections.abc import Iterator
from fractions import Fraction

from brain import Candidate, Context, Question, Tool, hookimpl
from brain.language.chart import Actions, Assumed, Impossible, Terminal
from brain.language.lexicon import lexicon
from brain.maths.echo import figure, is_exact
from brain.maths.exact import rounded
from brain.maths.spoken import literals
from brain.tools._base import GrammarTool, amount, reply

TOPIC = "tools/spelling"
LARGEST = 10**16
ROMAN = {
    "M": 1000,
    "CM": 900,
    "D": 500,
    "CD": 400,
    "C": 100,
    "XC": 90,
    "L": 50,
    "XL": 40,
    "X": 10,
    "IX": 9,
    "V": 5,
    "IV": 4,
    "I": 1,
}
_ROMAN = re.compile("(?<![A-Za-z])[MDCLXVI]{1,20}(?![A-Za-z])")


class Spelling(GrammarTool):
    name = "spelling"
    topics = (TOPIC,)

    def wants(self, question: Question, context: Context) -> bool:
        return len(question.tokens) <= self.most_tokens and self.has_keyword(question)

    def actions(self, question: Question, context: Context) -> "Writing":
        return Writing(question.language)

    def terminals(self, question: Question) -> Iterator[Terminal]:
        yield from literals(question, question.tokens)
        yield from (Terminal("letters", *run.span(), run[0]) for run in _ROMAN.finditer(question.folded))


def in_chinese(number: int, script: str) -> str:
    """One 零 stands for any zeros between two digits, and none for those at the end."""
    table = lexicon(TOPIC, "zh")[script]
    for size, place in table["places"].items():
        if number >= size:
            high, low = divmod(number, size)
            gap = table["digits"][0] if 0 < low < size // 10 else ""
            return str(in_chinese(high, script) + place + gap + (in_chinese(low, script) if low else ""))
    return str(table["digits"][number])


def in_english(number: int) -> str:
    names = {size: name for name, size in lexicon("numerals", "en")["numbers"].items()}
    for size, place in lexicon(TOPIC, "en")["places"].items():
        if number >= size:
            high, low = divmod(number, size)
            return f"{in_english(high)} {place}" + (f" {in_english(low)}" if low else "")
    return str(names.get(number) or f"{names[number - number % 10]}-{names[number % 10]}")


def in_roman(number: int) -> str:
    written = ""
    for letters, size in ROMAN.items():
        times, number = divmod(number, size)
        written += letters * times
    return written


class Writing(Actions):
    """The actions of tools/spelling.yaml."""

    def money(
        self, yuan: Fraction = Fraction(0), jiao: Fraction = Fraction(0), fen: Fraction = Fraction(0)
    ) -> Fraction:
        return yuan + jiao / 10 + fen / 100

    def to_the_fen(self, number: Fraction) -> Fraction | Assumed:
        return number if number == rounded(number, 2) else Assumed(rounded(number, 2), self.say("tools.to_the_fen"))

    def capitals(self, number: Fraction) -> Candidate:
        """By the People's Bank of China's rules for bills: 整 after whole yuan, and 零 for an empty 角 before 分."""
        table = lexicon(TOPIC, "zh")["capitals"]
        yuan, cents = divmod(int(self._checked(number) * 100), 100)
        jiao, fen = divmod(cents, 10)
        text = in_chinese(yuan, "capitals") + table["yuan"] if yuan or not cents else ""
        text += table["digits"][jiao] + table["jiao"] if jiao else table["digits"][0] if yuan and fen else ""
        text += table["digits"][fen] + table["fen"] if fen else "" if jiao else table["exactly"]
        return reply(text, amount(number) | {"currency": "CNY"})

    def figures(self, number: Fraction) -> Candidate:
        return reply(figure(number), amount(number))

    def chinese(self, number: Fraction) -> Candidate:
        table = lexicon(TOPIC, "zh")["plain"]
        text = in_chinese(int(self._checked(number)), "plain")
        text = text[1:] if text.startswith(table["digits"][1] + table["places"][10]) else text  # 十五, not 一十五
        decimals = "".join(table["digits"][int(digit)] for digit in _decimals(number))
        return reply(text + (lexicon("numerals", "zh")["point"] + decimals if decimals else ""), amount(number))

    def english(self, number: Fraction) -> Candidate:
        decimals = [in_english(int(digit)) for digit in _decimals(self._checked(number))]
        point = [lexicon("numerals", "en")["point"]] if decimals else []
        return reply(" ".join([in_english(int(number)), *point, *decimals]), amount(number))

    def roman(self, number: Fraction) -> Candidate:
        if number not in range(1, 4000):
            raise Impossible(self.say("tools.roman_range"))
        return reply(f"{number} = {in_roman(int(number))}", amount(number))

    def from_roman(self, letters: str) -> Candidate:
        sizes = [ROMAN[letter] for letter in letters]
        number = sum(-size if size < after else size for size, after in zip(sizes, [*sizes[1:], 0], strict=True))
        if in_roman(number) != letters:
            raise Impossible(self.say("tools.not_roman", letters=letters))
        return reply(f"{letters} = {number}", amount(number))

    def _checked(self, number: Fraction) -> Fraction:
        if number >= LARGEST or not is_exact(number):
            raise Impossible(self.say("tools.spelling_range"))
        return number


def _decimals(number: Fraction) -> str:
    return f"{int(number % 1 * 10**20):020}".rstrip("0")


@hookimpl
def brain_tools() -> list[Tool]:
    return [Spelling()]
