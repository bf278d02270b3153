"""Edits to a workspace that is in use."""

import os
from concurrent.futures import ThreadPoolExecutor

import pytest

WORD = "return Candidate(context.settings.get('word', 'first'), 1)"


@pytest.fixture
def brain(column, open_brain):
    column("echo", WORD)
    return open_brain()


def test_nothing_is_reloaded_without_an_edit(brain):
    assert not brain.refresh()


def test_a_plugin_comes_changes_and_goes(brain, column):
    for text in ("one", "three"):
        path = column("extra", f"return Candidate({text!r}, 1)")
        brain.refresh()
        assert brain.ask("extra").answer == text
    path.unlink()
    brain.refresh()
    assert brain.ask("extra").status == "unknown"


@pytest.mark.parametrize(
    "edit",
    [
        lambda text: text + "def (",
        lambda text: text.replace("[Made()]", "[Made(), 1 / 0]"),
        lambda text: text.replace("brain_columns", "brain_column"),
        lambda text: "\0" * 100,
    ],
    ids=["syntax", "raises", "misspelt hook", "binary"],
)
def test_a_bad_edit_to_a_plugin_keeps_the_last_good_one(brain, home, column, caplog, edit):
    path = home / "plugins" / "echo.py"
    for _ in range(2):
        path.write_text(edit(path.read_text()) + "\n")
        brain.refresh()
        [problem] = brain.problems()
        assert (problem.file, brain.ask("echo").answer) == (str(path), "first")
    assert "the last good version stays in use" in problem.cause
    assert str(problem) in caplog.text
    column("echo", "return Candidate('mended', 1)")
    brain.refresh()
    assert (brain.problems(), brain.ask("echo").answer) == ([], "mended")


@pytest.mark.parametrize("edit", [{"thinking": {"dedline": 1}}, {"disabled": ["stages.expression"]}])
def test_a_bad_edit_to_the_configuration_keeps_the_last_good_one(brain, bare, column, edit):
    bare(columns={"echo": {"word": "second"}})
    brain.refresh()
    bare(columns={"echo": {"word": "third"}}, **edit)
    column("extra", "return Candidate('extra', 1)")
    brain.refresh()
    [problem] = brain.problems()
    assert problem.line
    assert "the last good version stays in use" in problem.cause
    assert (brain.ask("echo").answer, brain.ask("extra").answer) == ("second", "extra")
    bare(columns={"echo": {"word": "third"}})
    brain.refresh()
    assert (brain.problems(), brain.ask("echo").answer) == ([], "third")


def test_a_new_process_runs_the_last_good_version_too(column, bare, open_brain):
    path = column("echo", "return Candidate(str(os.getpid()), 1)")
    bare(columns={"echo": {"isolation": "process", "timeout": 60}}, thinking={"deadline": 60})
    brain = open_brain()
    path.write_text("def (")
    brain.refresh()
    assert int(brain.ask("echo").answer) != os.getpid()


def test_no_question_is_lost_during_reloads(brain, bare):
    with ThreadPoolExecutor(4) as pool:
        answers = pool.map(brain.ask, ["echo"] * 500)
        for length in range(1, 5):
            bare(columns={"echo": {"word": "x" * length}})
            brain.refresh()
        assert {answer.status for answer in answers} == {"answered"}


def test_a_running_server_follows_edits(column, bare, home, serve, eventually):
    def ask(question):
        return client.post("/v1/ask", json={"question": question}).json()["answer"]

    client = serve()
    column("echo", WORD)
    eventually(lambda: ask("echo") == "first")
    bare(columns={"echo": {"word": "second"}}, server={"allowed_hosts": ["brain.test"]})
    eventually(lambda: ask("echo") == "second")
    assert client.get("/healthz", headers={"Host": "brain.test"}).status_code == 200

    (home / "config.yaml").write_text("brain: 1\nthinkng: {}")
    [problem] = eventually(lambda: client.get("/readyz").json()["problems"])
    assert "config.yaml:2: unknown key `thinkng`" in problem
    assert ask("echo") == "second"
    eventually(lambda: problem in (home.parent / "server.log").read_text("utf-8"))
