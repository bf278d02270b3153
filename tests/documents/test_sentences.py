import pytest

from brain.language.sentences import sentences


@pytest.mark.parametrize(
    "expected",
    [
        ["他说：“停机。”", "然后呢?", "断电！"],
        [
            "Dr. J. R. Hale wrote No. 5, e.g. Fig. 2.",
            " It runs at 220 V.",
            " The answer is no.",
            " Stop at 40 °C.",
            " Done",
        ],
        ["They tell stories.", "Political ones sell."],
        ["Call java.util.List or see example.com for v2.1 today."],
        ["1. Open it.", "\n  2. Shut it.", "\nStep 3. Go.", " It was 1999.", " Then rest."],
    ],
)
def test_where_sentences_end(expected):
    text = "".join(expected)
    assert [text[start:end] for start, end in sentences(text)] == [sentence.strip() for sentence in expected]
