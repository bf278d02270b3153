"""Values that are known by their form alone: quotations, addresses, paths, codes and sums."""

import re

from brain.language.folding import HAN

QUOTED = re.compile(
    r"""(?<![A-Za-z0-9])'((?:[^']|(?<=\w)'(?=\w))+)'(?![A-Za-z0-9])|"([^"]+)"|`+([^`]+)`+|[《「『]([^》」』]+)[》」』]"""
)
LITERALS = {  # the first that matches a stretch takes it
    "url": re.compile(rf"\b(?:https?://|www\.)[^\s,'\"<>{HAN}。]*[^\s,.?!'\"<>(){HAN}。]"),
    "email": re.compile(r"[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+", re.ASCII),
    "path": re.compile(
        r"(?<![A-Za-z0-9/^)])(?:[A-Za-z]:\\|~/|\.{0,2}/(?=[\w.]))[A-Za-z0-9_./\\*~-]*[A-Za-z0-9_/*]"
        r"|(?<![A-Za-z0-9_.*/-])(?:[A-Za-z0-9_.*-]+/)*(?:[A-Za-z0-9_*-]{2,}|[a-z*])"
        r"(?:\.[A-Za-z0-9_-]+)*\.[a-z][a-z0-9]{1,4}(?![A-Za-z0-9])"
        r"|(?<![A-Za-z0-9_./-])[a-z_][a-z0-9_-]{2,}/(?:[a-z0-9_-]{3,}/)*(?:[a-z0-9_-]{3,})?(?![A-Za-z0-9])"
    ),
    "date": re.compile(r"\b\d{1,2}[/-]\d{1,2}[/-]\d{4}\b|\b\d{4}-\d\d-\d\d\b", re.ASCII),
    "code": re.compile(
        r"\+?\(?\d{1,4}\)?(?:[-.]\d{1,4}){2,}(?:/\d+)?|\+\d[\d -]{6,}\d|\b\d{3,4}-\d{2,4}\b"
        r"|\b\d+[-/][A-Z]+[-/]?\d[\w-]*"
        r"|(?<![\w.^])(?=[\w-]{0,40}\d)(?:[A-Za-z]|\d+[A-Z]+\d)[\w-]*\b(?![(^])",
        re.ASCII,
    ),
}
_TERM = r"\(*(?:(?:sin|cos|tan|log|ln|exp|sqrt)\(+)?(?:\d+(?:\.\d+)?[a-z]?|[a-z])[²³]?\)*"
EXPRESSION = re.compile(rf"(?<![\w.(])-?{_TERM}(?: ?(?:\*\*|[-+*/^×÷]) ?{_TERM})*(?![A-Za-z0-9(])", re.ASCII)
PI = re.compile(r"(?:(\d+) ?\*? ?)?(?:\bpi\b|(?<=\d)pi\b|π)(?: ?/ ?([1-9]\d*))?")
