"""Reading, trying out and changing settings from a program."""

import json

import pytest
import yaml

from brain import BrainError
from brain.core.workspace import DEFAULTS

SECRETS = """brain: 1
columns:
  data:
    sources: {erp: {url: "postgresql://erp:hunter2@localhost:1/erp"}}
  tool: {}
"""


def leaves(schema, under=""):
    for key, shape in schema["properties"].items():
        yield from leaves(shape, f"{under}{key}.") if "properties" in shape else [(under + key, shape)]


def test_every_setting_has_help_and_a_default(default_brain):
    settings = dict(leaves(default_brain.settings()["schema"]))
    assert [name for name, shape in settings.items() if not shape.get("description") or "default" not in shape] == []
    assert settings["thinking.min_confidence"] | {"description": ""} == {
        "type": "number",
        "minimum": 0,
        "maximum": 1,
        "default": 0.45,
        "description": "",
    }
    assert settings["columns.tool.concurrency"]["default"] == settings["dispatch.concurrency"]["default"]


def test_a_change_applies_at_once_and_alters_only_its_own_line(home, serve):
    original = (DEFAULTS / "config.yaml").read_text("utf-8")
    (home / "config.yaml").write_text(original, "utf-8")
    client = serve()
    asked = {"question": "What is a subnet mask?"}
    first = client.post("/v1/ask", json=asked).json()
    assert first["status"] == "answered"

    tried = client.post(f"/v1/traces/{first['trace_id']}/replay", json={"thinking.min_confidence": 1}).json()
    assert tried["differences"]["status"] == {"then": "answered", "now": "unknown"}
    assert tried["changes"] == ["setting thinking.min_confidence: 0.45 → 1.0"]
    assert client.post("/v1/ask", json=asked).json()["status"] == "answered"

    changed = client.post("/v1/config", json={"thinking": {"min_confidence": 1}})
    assert changed.json()["values"]["thinking"]["min_confidence"] == 1
    assert client.post("/v1/ask", json=asked).json()["status"] == "unknown"
    saved = (home / "config.yaml").read_text("utf-8")
    assert saved.split() == original.replace("min_confidence: 0.45", "min_confidence: 1", 1).split()

    refused = client.post("/v1/config", json={"models": {"folder": "/tmp"}})
    assert (refused.status_code, refused.json()["error"]["code"]) == (400, "read_only")


@pytest.mark.parametrize(
    "text", [None, "", "# ours\n", "brain: 1\nknowledge:\n", "{brain: 1, knowledge: {terms: [a]}}"]
)
def test_text_stays_text_in_any_shape_of_file(home, open_brain, text):
    if text is not None:
        (home / "config.yaml").write_text(text)
    terms = ["no", "1:30", "星河一号", "a: b # c", "2031-01-01", "x\ny", "*a", "1e3", "0o7"]
    brain = open_brain()
    brain.configure({"knowledge.terms": terms})
    saved = (home / "config.yaml").read_text("utf-8")
    assert yaml.safe_load(saved) == {"brain": 1, "knowledge": {"terms": terms}}
    assert brain.settings()["values"]["knowledge"]["terms"] == terms
    assert ("# ours" in saved) == (text == "# ours\n")


def test_a_bad_change_is_refused_whole(home, open_brain, monkeypatch):
    (home / "config.yaml").write_text(SECRETS)
    monkeypatch.setenv("BRAIN_TRACES__KEEP", "7")
    brain = open_brain()
    for change, cause in [
        ({"thinking.deadlin": 1}, "did you mean `thinking.deadline`"),
        ({"thinking.deadline": -1}, "greater than 0"),
        ({"thinking.deadline": float("nan")}, "thinking.deadline"),
        ({"thinking": 3}, "expected an object"),
        ({"columns.fact.passages": "many"}, "valid integer"),
        ({"columns.fact.fallback": ["tol"]}, "did you mean `tool`"),
        ({"knowledge.terms": ["\ud800a"]}, "Unicode"),
        ({"traces.keep": 8}, "BRAIN_TRACES__KEEP"),
        ({"plugins.replace": {"stages.expression": "x.py"}}, "config.yaml only"),
        ({"columns.data.sources": {}}, "config.yaml only"),
        ({"columns.data.sources.erp.url": "sqlite://"}, "no such setting"),
        ({"server.allowed_origins": ["https://example.com"]}, "config.yaml only"),
    ]:
        with pytest.raises(BrainError, match=cause):
            brain.configure({"thinking.max_depth": 1} | change)
    assert (home / "config.yaml").read_text() == SECRETS
    assert "hunter2" not in json.dumps(brain.settings())
