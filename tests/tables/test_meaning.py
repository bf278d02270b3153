"""Linking by meaning, with the real models. These are skipped until `brain models pull` has been run."""

import os

import pytest

from brain.core.config import Config
from brain.knowledge.models.shelf import JOBS, Shelf

SHEET = "name,illness,ward\nAda,asthma,East\nBen,gout,East\nCleo,measles,West\n"
QUESTION = "Show the name and sickness of each patient in West"


@pytest.fixture
def patients(tmp_path):
    (tmp_path / "patients.csv").write_text(SHEET, "utf-8")
    return tmp_path / "patients.csv"


@pytest.fixture
def models(home, monkeypatch):
    for module in ("onnxruntime", "tokenizers", "usearch"):
        pytest.importorskip(module)
    if not all(map(Shelf(Config.load(home / "config.yaml", os.environ).settings.models, home).card, JOBS)):
        pytest.skip("run `brain models pull`")
    monkeypatch.setenv("BRAIN_MODELS__ENABLED", "true")
    for setting in ("BRAIN_THINKING__DEADLINE", "BRAIN_COLUMNS__DATA__TIMEOUT"):
        monkeypatch.setenv(setting, "600")  # loading the models can take longer than a question may


def test_without_models_the_word_is_asked_about(open_brain, patients):
    brain = open_brain()
    brain.add(patients)
    assert brain.ask(QUESTION).missing == ["sickness"]


def test_a_word_is_linked_to_the_name_that_means_the_same(models, open_brain, patients):
    brain = open_brain()
    brain.add(patients)
    answer = brain.ask(QUESTION)
    assert answer.value["rows"] == [["Cleo", "measles"]]
    assert "“sickness” is taken as illness" in answer.assumptions
    assert answer.confidence < brain.ask(QUESTION.replace("sickness", "illness")).confidence
    for unrelated in ("religion", "surgeon", "diet"):
        assert brain.ask(QUESTION.replace("sickness", unrelated)).status == "clarify"
