"""L4's gate and L5's three levels."""

import pytest

GUESS = """
confidence = float(question.text.split()[-1])
evidence = {"sources": [Source("manual", "Pumps", "It is 7.")], "gaps": ["model B", "model B"]}
return Candidate("7", confidence, value={"kind": "quantity", "number": 7, "unit": None}, **evidence)
"""


@pytest.fixture
def brain(column, open_brain):
    column("guess", GUESS)
    return open_brain()


def test_a_sure_candidate_is_a_full_answer(brain):
    answer = brain.ask("guess 0.7")
    assert (answer.level, answer.status, answer.answer, answer.value["number"]) == ("full", "answered", "7", 7)


def test_a_doubtful_one_is_partial_and_says_what_is_missing(brain, noted):
    answer = brain.ask("guess 0.45")
    assert (answer.level, answer.status, answer.value) == ("partial", "unknown", None)
    assert answer.answer == "I am not sure. The nearest I have: 7 (Nothing covers: model B.)"
    assert noted(brain, answer, "gate")[0].items() >= {"accepted": False, "min_confidence": 0.7, "floor": 0.45}.items()
    assert noted(brain, answer, "expressed")[0]["degraded"] == ["guess: confidence 0.45 is below its min_confidence"]


def test_a_doubt_of_the_default_column_does_not_change_the_intent(column, open_brain):
    column("guess", GUESS, intent="FACT")
    brain = open_brain()
    assert [brain.ask(f"compose a song {confidence}").intent for confidence in (0.5, 0.9)] == ["MODEL", "FACT"]


def test_below_the_floor_only_the_nearest_evidence_is_shown(brain):
    answer = brain.ask("guess 0.44")
    assert (answer.level, answer.status, answer.column, answer.value) == ("none", "unknown", None, None)
    assert "7" not in answer.answer
    assert [source.document for source in answer.sources] == ["manual"]


def test_the_nearest_evidence_may_come_from_a_later_column(column, bare, open_brain):
    column("blank", "return Candidate('?', 0.3)")
    column("guess", GUESS)
    bare(columns={"blank": {"fallback": ["guess"]}})
    assert [source.document for source in open_brain().ask("blank 0.1").sources] == ["manual"]


def test_a_refusal_is_in_the_language_of_the_question(brain):
    assert [brain.ask(question).answer for question in ("这是什么", "what is this")] == ["我不知道。", "I don't know."]


def test_a_caller_moves_the_threshold_but_not_the_floor(brain):
    assert brain.ask("guess 0.8", min_confidence=0.9).level == "partial"
    assert brain.ask("guess 0.5", min_confidence=0).level == "full"
    assert brain.ask("guess 0.4", min_confidence=0).level == "none"


def test_both_thresholds_are_settings(column, bare, open_brain):
    column("guess", GUESS)
    bare(thinking={"min_confidence": 0.1}, columns={"guess": {"min_confidence": 0.3}})
    brain = open_brain()
    assert [brain.ask(f"guess {confidence}").level for confidence in (0.3, 0.2, 0.05)] == ["full", "partial", "none"]


def test_a_request_to_clarify_reaches_the_caller(column, open_brain):
    column("picky", "return Candidate('Which?', 0.9, status='clarify', missing=['pump'], options=['A', 'B'])")
    reply = open_brain().ask("picky").to_dict()
    assert (
        reply.items() >= {"status": "clarify", "answer": "Which?", "missing": ["pump"], "options": ["A", "B"]}.items()
    )
