"""The commands. Most run in this process, which is quicker; those about the process itself do not."""

import json
import socket
import subprocess
import sys

import pytest

ECHO = """
if "unanswerable" in question.text: return None
text = f"{question.text}|{question.now:%F}|{question.scope}|{len(question.turns)}|{context.settings.get('word')}"
source = Source("doc", "Title", "a quote", "p. 2", (2, 7))
return Candidate(text, 1, steps=["a step"], assumptions=["g"], sources=[source])
"""


@pytest.fixture(autouse=True)
def echo(column):
    column("echo", ECHO, intent="FACT")


def test_ask_prints_the_answer_with_its_grounds(command):
    done = command("ask", "-5", "你好", "--now", "2030-01-02", "--scope", "manual")
    assert done.status == 0
    assert done.out.splitlines()[:5] == [
        "-5 你好|2030-01-02|manual|0|None",
        "  answer: quote",
        "  a step",
        "  assumed: g",
        "  source: doc · Title · p. 2",
    ]


def test_a_table_is_printed_as_rows_or_as_csv(command, column):
    table = {"kind": "table", "columns": ["city", "n"], "rows": [["Oslo", 1], ["成都", 2]], "truncated": False}
    column("rows", f"return Candidate('2 rows', 1, value={table})")
    assert ["成都", "2"] in [line.split() for line in command("ask", "rows").out.splitlines()]
    assert command("ask", "rows", "--csv").out.lstrip("\ufeff").splitlines() == ["city,n", "Oslo,1", "成都,2"]


def test_ask_exits_with_one_when_it_has_no_answer(command):
    done = command("ask", "unanswerable", "--json")
    assert (done.status, json.loads(done.out)["status"]) == (1, "unknown")


def test_a_session_continues_from_one_command_to_the_next(command):
    command("ask", "one", "--session", "s")
    assert "|1|" in command("ask", "two", "--session", "s").out


def test_a_trace_is_drawn_as_a_tree_now_or_later(command):
    reply = json.loads(command("ask", "[bold]hello", "--json", "--trace").out)
    assert json.loads(command("trace", reply["trace_id"], "--json").out) == reply["trace"]
    for tree in (command("ask", "[bold]hello", "--trace").out, command("trace", reply["trace_id"]).out):
        for part in ("├── L1 perception", "semantic_fallback", "column=echo", "L5 expression", "[bold]hello"):
            assert part in tree


def test_replay_says_whether_anything_differs_and_why(command, bare):
    trace_id = json.loads(command("ask", "hello", "--json").out)["trace_id"]
    same = command("replay", trace_id)
    assert (same.status, same.out.split(":")[0]) == (0, "identical")
    bare(columns={"echo": {"word": "new"}})
    different = command("replay", trace_id)
    assert (different.status, different.out.split(":")[0]) == (1, "different")
    assert "setting columns.echo.word: None → 'new'" in different.out


def test_text_cannot_drive_the_terminal(command):
    assert "\x1b[2J" not in command("ask", "a\x1b[2J", "--trace").out
    assert "\x1b" not in command("ask", "a", "--b\x1b[2J").err


def test_chat_holds_a_conversation(cli):
    lines = ["/trace", "一", "", "x" * 4001, "二", "/trace", "/new", "三", "/quit", "unread"]
    done = cli("chat", input="\n".join(lines), PYTHONIOENCODING="ascii")
    answers = [line.removeprefix("> ").split("|") for line in done.stdout.splitlines() if line.count("|") == 4]
    assert [(answer[0][-1], answer[3]) for answer in answers if ":" not in answer[0]] == [
        ("一", "0"),
        ("二", "1"),
        ("三", "0"),
    ]
    for part in ("Nothing has been asked yet.", "at most 4000 characters", "L1 perception"):
        assert part in done.stdout
    assert (done.returncode, done.stderr) == (0, "")


def test_init_makes_a_working_workspace_and_overwrites_nothing(command, tmp_path):
    new = tmp_path / "新 %s 工作区?" if sys.platform != "win32" else tmp_path / "新 %s 工作区"
    assert command("init", new).status == 0
    assert {path.name for path in new.iterdir()} == {"config.yaml", "plugins", "genepool", "data"}
    assert "# " in (new / "config.yaml").read_text("utf-8")
    for done in (command("--home", new, "plugins"), command("plugins", "--home", new)):
        assert (done.status, "echo.py" in done.out, "failed" in done.out) == (0, False, False)
    (new / "config.yaml").write_text("brain: 1  # mine")
    command("init", new)
    assert (new / "config.yaml").read_text() == "brain: 1  # mine"


def test_plugins_and_check_show_what_failed(command, plugin):
    assert command("check").status == 0
    plugin("torn.py", "1 / 0")
    listed, checked = command("plugins"), command("check")
    assert ["columns.fact", "disabled"] in [line.split() for line in listed.out.splitlines()]
    for done in (listed, checked):
        assert "torn.py:1: ZeroDivisionError" in done.out
    assert (checked.status, checked.out.endswith(": 1 problem\n")) == (2, True)


def test_documents_are_added_listed_and_removed(command, tmp_path):
    (file := tmp_path / "parts.md").write_text("# Gaskets\n\nThe zorblat gasket is green.")
    assert command("add", file, "--domain", "mechanical").status == 0
    assert "mechanical" in command("list").out
    assert command("remove", file).status == 0
    assert "Gaskets" not in command("list").out


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["ask", ""], "question: it is empty"),
        (["ask", "x" * 4001], "at most 4000 characters"),
        (["ask", "a\udcff"], "not valid Unicode"),
        (["ask", "a", "--now", "soon"], "now: "),
        (["ask", "a", "--jsno"], "no option --jsno"),
        (["ask", "a", "--csv", "--json"], "cannot be combined"),
        (["ask"], "Missing argument"),
        (["ask", "a", "--home", "nowhere"], "no such folder"),
        (["ask", "a", "--home", "~nobody-at-all/" + "x" * 300], "no such folder"),
        (["trace", "nothing"], "no trace 'nothing'"),
        (["replay", "\udcff"], "no trace"),
        (["add", "missing.txt"], "missing.txt"),
        (["add", "binary.txt"], "binary"),
        (["remove", "nothing"], "nothing"),
        (["init", "binary.txt"], "cannot make a workspace here"),
        (["serve", "--port", "65536"], "--port"),
        (["frobnicate"], "No such command"),
    ],
)
def test_bad_use_exits_with_two_and_says_why(command, tmp_path, arguments, message):
    (tmp_path / "binary.txt").write_bytes(bytes(range(256)) * 4)
    done = command(*arguments)
    assert done.status == 2
    assert message in done.err


def test_a_port_in_use_is_a_clear_error(command):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = command("serve", "--port", taken.getsockname()[1])
    assert (done.status, "cannot listen on 127.0.0.1" in done.err) == (2, True)


def test_bad_configuration_exits_with_two(cli, home):
    (home / "config.yaml").write_text("brain: 1\nthinkng: {}")
    done = cli("ask", "hello")
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr == f"brain: {home / 'config.yaml'}:2: unknown key `thinkng`; did you mean `thinking`?\n"


def imported_by(*arguments):
    done = subprocess.run([sys.executable, "-X", "importtime", "-m", "brain", *arguments], capture_output=True)
    assert done.returncode == 0
    return {line.split("|")[-1].strip() for line in done.stderr.decode().splitlines()}


def test_help_imports_nothing_heavy():
    assert not imported_by("--help") & {"pydantic", "sqlalchemy", "yaml", "rich", "brain.engine"}


def test_a_calculation_imports_nothing_that_it_does_not_need(tmp_path):
    heavy = {"sympy", "pint", "sklearn", "scipy", "numpy", "jieba", "sqlglot", "starlette", "onnxruntime"}
    assert not imported_by("ask", "1+2", "--home", str(tmp_path)) & heavy


def test_check_reports_an_alias_for_a_missing_column(command, configure, home):
    configure(columns={"data": {"aliases": {"sales.amout": ["takings"]}}})
    (home / "sales.csv").write_text("region,amount\nNorth,10\n", "utf-8")
    command("add", home / "sales.csv")
    checked = command("check")
    assert checked.status == 2 and "sales.amout" in checked.out and "sales.amount" in checked.out
