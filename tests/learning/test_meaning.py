"""With the real models. These are skipped until `brain models pull` has been run."""

import pytest

from brain.learning.browsing import list_contradictions


@pytest.fixture
def with_models(monkeypatch, pupil):
    def make(lessons=()):
        monkeypatch.setenv("BRAIN_MODELS__ENABLED", "true")
        brain = pupil()
        if not brain.knowledge.indexes.dense:
            pytest.skip("run `brain models pull`")
        for question, answer in dict(lessons).items():
            brain.teach(question, answer)
        return brain

    return make


def test_lessons_taught_without_models_gain_meaning_in_a_sleep(pupil, with_models, said):
    plain = pupil({"my laptop is very slow": "Restart it.", "the computer lags all the time": "Restart it."})
    plain.teach("How do I enable the alarm?", "Press ON.")
    assert said(plain, "everything feels sluggish") is None
    plain.close()
    brain = with_models()
    assert brain.learning.sleep().embedded == 3
    assert said(brain, "everything feels sluggish") == "Restart it."
    assert said(brain, "How do I disable the alarm?") is None


def test_a_translation_contradicts_only_if_its_figures_differ(with_models):
    brain = with_models({"Who founded the company?": "Ana, in 1999", "公司是谁创立的？": "安娜，1999年"})
    assert list_contradictions(brain.learning, 9, 0) == []
    assert len(brain.teach("公司是谁创立的？", "安娜，2001年").contradictions) == 2
