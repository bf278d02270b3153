"""With the real models. These are skipped until `brain models pull` has been run."""

import json
import os
import subprocess
import sys
import time
import zipfile

import pytest

from brain.core.config import Config
from brain.knowledge.models.shelf import JOBS, Shelf

FILES = {
    "canteen": "The canteen serves lunch from 11:30 to 13:30. Vegetarian meals must be ordered a day ahead.",
    "班车": "班车每天早上七点从火车站出发。乘车时请出示工牌。",
    "pets": "Dogs and cats are not allowed anywhere in the building.",
}
ANIMALS = "otter heron badger lynx walrus gecko bison falcon moose panda koala zebra camel shark eagle tiger"
MANY = {f"{animal}-{n}": f"The {animal} has pen {n}." for animal in ANIMALS.split() for n in range(3)}


@pytest.fixture
def shelf(home, monkeypatch):
    for module in ("onnxruntime", "tokenizers", "usearch"):
        pytest.importorskip(module)
    shelf = Shelf(Config.load(home / "config.yaml", os.environ).settings.models, home)
    if not all(map(shelf.card, JOBS)):
        pytest.skip("run `brain models pull`")
    monkeypatch.setenv("BRAIN_MODELS__ENABLED", "true")
    for setting in ("BRAIN_THINKING__DEADLINE", "BRAIN_COLUMNS__FACT__TIMEOUT"):
        monkeypatch.setenv(setting, "600")  # on a busy machine, loading the models can take longer than a question may
    return shelf


def awaiting(brain):
    return brain.knowledge.indexes.status()["awaiting_embedding"]


def test_a_question_finds_a_passage_in_the_other_language(shelf, library, events):
    brain = library(FILES)
    answer = brain.ask("大楼里允许带猫狗吗")
    assert (answer.status, answer.answer) == ("answered", FILES["pets"])
    assert [details["method"] for details in events(brain, answer, "retrieved")][-2:] == ["bm25", "dense"]
    assert events(brain, answer, "reranked")
    assert "七点" in brain.ask("What time does the shuttle bus leave the railway station?").sources[0].quote
    assert brain.ask("食堂的厨师叫什么名字").status == "unknown"
    assert brain.ask("大楼里允许带猫狗吗", scope="canteen.md").status == "unknown"
    assert brain.replay(answer.trace_id).identical


@pytest.mark.embedded
def test_embedding_follows_the_keywords_resumes_and_ends_in_an_approximate_index(shelf, library, open_brain, home):
    def interrupt(done, total):
        raise KeyboardInterrupt

    brain = library(MANY | FILES, wait=False, models={"exact_search": 10})
    assert "11:30" in brain.ask("When does the canteen serve lunch?").answer
    assert awaiting(brain) == 51
    with pytest.raises(KeyboardInterrupt):
        brain.knowledge.indexes.embed(interrupt)
    brain.close()

    brain = open_brain()
    assert 0 < awaiting(brain) < 51
    brain.knowledge.indexes.warm()
    patience = time.monotonic() + 300
    while not list(home.glob("data/vectors/*-51.usearch")) and time.monotonic() < patience:
        time.sleep(0.05)
    assert awaiting(brain) == 0
    assert "11:30" in brain.ask("食堂几点供应午餐").sources[0].quote

    brain.remove("canteen.md")
    assert "canteen.md" not in [source.document for source in brain.ask("食堂几点供应午餐").sources]
    for name in list(MANY)[:10]:
        brain.remove(f"{name}.md")
    brain.knowledge.indexes.embed()
    (graph,) = home.glob("data/vectors/*")
    assert int(graph.stem.split("-")[-1]) <= 44  # 40 are left, and a tenth may be stale


def test_exported_models_answer_elsewhere_without_torch(shelf, library, cli, home, tmp_path, monkeypatch, open_brain):
    library(FILES).close()
    assert cli("models", "export", tmp_path / "models.zip").returncode == 0
    monkeypatch.setenv("BRAIN_MODELS__FOLDER", str(tmp_path / "elsewhere"))
    assert "brain models pull" in open_brain().knowledge.indexes.status()["why_no_models"]
    assert cli("models", "import", tmp_path / "models.zip").returncode == 0
    asking = "print(brain.Brain.open(sys.argv[1]).ask('大楼里允许带猫狗吗').status, 'torch' in sys.modules)"
    script = f"import brain, sys; {asking}"
    assert subprocess.check_output([sys.executable, "-c", script, home], text=True).split() == ["answered", "False"]

    next(tmp_path.glob("elsewhere/reranker-*/model.onnx")).write_bytes(b"damaged")
    brain = open_brain()
    assert "--force" in brain.ask("Must vegetarian sandwiches be ordered?").warnings[0]
    assert brain.ask("When does the canteen serve lunch?").status == "answered"


def test_models_from_folders_are_prepared_and_a_new_embedder_embeds_anew(shelf, library, tmp_path, monkeypatch):
    transformers = pytest.importorskip("transformers")
    from brain.knowledge.models.preparing import prepare

    library(FILES).close()
    vocabulary = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", "the", "canteen", "lunch"]
    sizes = {"hidden_size": 16, "intermediate_size": 16, "num_hidden_layers": 1, "num_attention_heads": 1}
    config = transformers.BertConfig(vocab_size=len(vocabulary), num_labels=1, **sizes)
    transformers.BertForSequenceClassification(config).save_pretrained(tmp_path / "tiny")
    transformers.BertTokenizer({word: at for at, word in enumerate(vocabulary)}).save_pretrained(tmp_path / "tiny")
    monkeypatch.setenv("BRAIN_MODELS__FOLDER", str(tmp_path / "shelf"))
    brain = library({}, models=dict.fromkeys(JOBS, str(tmp_path / "tiny")))
    for job in JOBS:
        prepare(Shelf(brain.assembly.config.settings.models, tmp_path), job, tmp_path)

    assert awaiting(brain) == 3
    brain.knowledge.indexes.embed()
    assert awaiting(brain) == 0
    dense = brain.knowledge.indexes.dense
    assert len(dense.embedder.query("lunch")) == 16
    assert dense.reranker.score("lunch", "the canteen") != dense.reranker.score("the canteen", "lunch")


def test_what_is_no_export_is_refused_and_leaves_nothing(cli, tmp_path):
    folder = {"BRAIN_MODELS__FOLDER": str(tmp_path / "shelf")}
    with zipfile.ZipFile(tmp_path / "half.zip", "w") as archive:
        archive.writestr("embedder/card.json", json.dumps({"name": "x", "digest": "0", "longest": 8}))
    done = cli("models", "import", tmp_path / "half.zip", **folder)
    assert (done.returncode, "brain models export" in done.stderr) == (2, True)
    assert not list(tmp_path.glob("shelf/*"))
    assert "brain models pull" in cli("models", "export", tmp_path / "out.zip", **folder).stderr
