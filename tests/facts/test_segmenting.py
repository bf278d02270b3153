"""Words are cut from a few looked-up entries just as jieba cuts them with its whole dictionary."""

import warnings

from brain.core.workspace import DEFAULTS
from brain.language.folding import fold
from brain.language.tokens import segment


def test_it_agrees_with_jieba():
    with warnings.catch_warnings(action="ignore"):
        import jieba

    files = sorted((DEFAULTS / "benchmarks" / "facts").glob("*-zh/corpus/*.md"))
    assert files
    for text in [*(fold(file.read_text("utf-8")) for file in files), "c#和C++，T恤与B超", "一", ""]:
        assert [word.text for word in segment(text)] == [word.lower() for word in jieba.cut(text) if word.strip()]
