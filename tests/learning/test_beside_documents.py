"""Lessons beside documents: each gets the questions that are worded its way."""

from itertools import product

SUBJECTS = ["bridge", "tower", "canal", "harbour", "station", "library", "museum", "theatre"]
LESSONS = {
    f"{opening} {verb} you{closing}": "A small team did."
    for opening, verb, closing in product(
        ["who", "tell me who"], ["made", "designed", "built", "programmed"], ["", " please", " anyway"]
    )
} | {
    f"{verb} my {thing} {when}": f"Done: {verb} {thing}."
    for verb, thing, when in product(
        ["cancel", "check", "move"], ["order", "alarm", "flight", "booking", "bill"], ["now", "today", "please", "soon"]
    )
}


def test_a_question_in_the_documents_words_does_not_get_a_lesson(pupil, jsonl, said):
    brain = pupil(LESSONS)
    asked = "Who designed the old stone bridge of the town?"
    assert said(brain, asked) == "A small team did."
    lines = [
        f"The old stone {one} of the town was opened in {1800 + n} by the mayor, who designed gardens."
        for n in range(5)
        for one in SUBJECTS
    ]
    brain.add(jsonl("town.jsonl", [{"id": str(n), "title": "", "text": line} for n, line in enumerate(lines)]))
    assert said(brain, asked) is None
    assert said(brain, "so who was it that designed you") == "A small team did."


def test_a_few_lessons_are_not_doubted_for_the_words_that_they_lack(pupil, jsonl):
    brain = pupil({"How long is the warranty on the compressor?": "Two years."})
    asked = "how long is the compressor's warranty"
    alone = brain.ask(asked).confidence
    brain.add(jsonl("town.jsonl", [{"id": "1", "title": "", "text": "The bridge is long, and it is old."}]))
    assert brain.ask(asked).confidence == alone > 0.9
