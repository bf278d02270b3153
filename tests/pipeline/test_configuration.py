"""config.yaml, the environment, and finding the workspace."""

import re

import pytest
import yaml

from brain import Brain, BrainError
from brain.core.workspace import DEFAULTS

SETTING = "return Candidate(repr(eval(question.text.split()[-1], vars(context.config) | {'own': context.settings})), 1)"


@pytest.fixture
def setting(column, open_brain):
    """The value of a setting, as a column sees it."""
    column("show", SETTING)
    return lambda name: open_brain().ask(f"show {name}").answer


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        ("thinkng:\n  deadline: 1", 2, "unknown key `thinkng`; did you mean `thinking`?"),
        ("thinking:\n  deadline: 1\n  min_confidense: 1", 4, "did you mean `min_confidence`?"),
        ("thinking:\n  min_confidence: 45", 3, "`thinking.min_confidence` is 45: Input should be less than or equal"),
        ("thinking:\n  deadline: soon", 3, "`thinking.deadline` is 'soon': Input should be a valid number"),
        ("thinking:\n  deadline: .nan", 3, "`thinking.deadline` is nan"),
        ("thinking: 3", 2, "thinking should hold keys and values, not 3"),
        ("dispatch:\n  isolation: proces", 3, "did you mean `process`?"),
        ("dispatch:\n  fallback: fact", 3, "should be a valid list"),
        ("columns:\n  fact:\n    timout: 1", 4, "unknown key `columns.fact.timout`; did you mean `timeout`?"),
        ("columns:\n  mine:\n    timeout: -1", 4, "`columns.mine.timeout` is -1"),
        ("cortex_weights:\n  music:\n    hering: 1", 4, "did you mean `hearing`?"),
        ("time_zone: Mars/Olympus", 2, "`time_zone` is 'Mars/Olympus'"),
        ("time_zone: Asia", 2, "`time_zone` is 'Asia'"),
        ("traces: {keep: 1}\ntraces: {keep: 2}", 3, "`traces` is given twice"),
        ("thinking:\n\tdeadline: 1", 3, "not valid YAML"),
        ("server:\n  allowed_hosts: [a\ntraces:", 4, "flow sequence from line 3"),
        ("time_zone: !!python/name:os.getcwd", 2, "not valid YAML"),
    ],
)
def test_a_wrong_key_or_value_is_reported_with_its_line(home, open_brain, text, line, message):
    (home / "config.yaml").write_text(f"brain: 1\n{text}\n")
    with pytest.raises(BrainError, match=rf"config\.yaml:{line}: .*{re.escape(message)}"):
        open_brain()


@pytest.mark.parametrize("text", ["brain: 2", "- a list", "words", "7: 8", "a: \x07"])
def test_a_file_of_another_shape_is_a_clear_error(home, open_brain, text):
    (home / "config.yaml").write_text(text)
    with pytest.raises(BrainError, match=r"config\.yaml"):
        open_brain()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gb18030"])
def test_the_file_may_be_saved_as_windows_saves_it(setting, home, encoding):
    text = "# 人事部门的词语，用来判断问题属于哪个领域\r\nperception:\r\n  domains: {hr: [年假]}\r\n"
    (home / "config.yaml").write_bytes(text.encode(encoding))
    assert setting("perception.domains") == "{'hr': ['年假']}"


def test_keys_left_out_and_empty_sections_keep_their_defaults(setting, bare):
    default = setting("traces.keep_days")
    bare(traces={"keep": 5}, thinking=None, columns={"show": None})
    assert (setting("traces.keep"), setting("traces.keep_days"), setting("own")) == ("5", default, "{}")


def test_names_that_match_nothing_are_problems_but_not_fatal(column, bare, open_brain):
    column("rota", "return None")
    bare(columns={"rots": {}, "rota": {"fallback": ["fatc"]}}, perception={"default_intent": "rota"})
    assert sorted(problem.cause for problem in open_brain().problems() if problem.line) == [
        "no column `fatc`; did you mean `fact`?",
        "no column `rots`; did you mean `rota`?",
        "no column has the intent `rota`; did you mean `ROTA`?",
    ]


def test_the_environment_overrides_the_file(setting, bare, monkeypatch):
    bare(traces={"keep": 5})
    monkeypatch.setenv("BRAIN_TRACES__KEEP", "7")
    monkeypatch.setenv("BRAIN_COLUMNS__SHOW__ROTA", "[Ana, Bo]")
    monkeypatch.setenv("BRAIN_UNRELATED", "{")
    assert (setting("traces.keep"), setting("own")) == ("7", "{'rota': ['Ana', 'Bo']}")


@pytest.mark.parametrize(
    ("variable", "value", "message"),
    [
        ("BRAIN_TRACES__KEPT", "1", "did you mean `keep`"),
        ("BRAIN_TRACES__KEEP", "many", "valid integer"),
        ("BRAIN_TRACES__KEEP", "[", "not valid YAML"),
    ],
)
def test_a_wrong_override_names_its_variable(open_brain, monkeypatch, variable, value, message):
    monkeypatch.setenv(variable, value)
    with pytest.raises(BrainError, match=rf"^{variable}\b.*{message}"):
        open_brain()


def test_the_time_zone_sets_the_clock_unless_the_caller_gives_an_offset(column, open_brain, monkeypatch):
    column("clock", "return Candidate(question.now.isoformat(), 1)")
    monkeypatch.setenv("BRAIN_TIME_ZONE", "Asia/Shanghai")
    brain = open_brain()
    assert brain.ask("clock").answer.endswith("+08:00")
    assert brain.ask("clock", now="2030-01-02T03:04").answer == "2030-01-02T03:04:00+08:00"
    assert brain.ask("clock", now="2030-01-02T03:04Z").answer == "2030-01-02T03:04:00+00:00"


def test_the_workspace_is_the_first_of_four_places(tmp_path, monkeypatch):
    def found(home=None):
        with Brain.open(home) as brain:
            return brain.workspace.root.name

    for name in ("named", "variable", "current"):
        (tmp_path / name).mkdir()
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: tmp_path / "own")
    monkeypatch.chdir(tmp_path / "current")
    (tmp_path / "current" / "config.yaml").write_text("another: program")
    assert found() == "own"
    assert (tmp_path / "own" / "config.yaml").exists()
    (tmp_path / "current" / "config.yaml").write_text("brain: 1")
    assert found() == "current"
    monkeypatch.setenv("BRAIN_HOME", str(tmp_path / "variable"))
    assert (found(), found(tmp_path / "named")) == ("variable", "named")
    with pytest.raises(BrainError, match="no such folder; make a workspace with `brain init`"):
        found(tmp_path / "typo")


def test_the_thresholds_have_their_published_names():
    text = (DEFAULTS / "config.yaml").read_text("utf-8")
    assert yaml.safe_load(text)["thinking"].keys() >= {
        "early_exit_confidence",
        "bm25_min_score",
        "domain_boost",
        "min_confidence",
    }
