"""Where plugins come from, how they are switched off and replaced, and how their failures are told."""

import subprocess
import sys
import zipfile

import pytest

from brain import BrainError

HOOK = "from brain import *\n\n@hookimpl\n"
WORDING = HOOK + "def brain_express(): return Answer(answer='mine', intent='FACT', confidence=1)"


def test_bundled_plugins_are_listed_with_their_hooks(command):
    rows = {line.split()[0]: line for line in command("plugins").out.splitlines()}
    for name, hook in [("stages.perception", "brain_perceive"), ("columns.fact", "brain_columns")]:
        assert "loaded" in rows[name]
        assert hook in rows[name]
    assert "failed:" not in rows


def test_an_installed_package_is_found_by_its_entry_point(column, bare, cli, tmp_path):
    source = column("parcel", "return Candidate('from a package', 1)")
    wheel, site = tmp_path / "parcel-1.2-py3-none-any.whl", tmp_path / "site"
    with zipfile.ZipFile(wheel, "w") as archive:
        archive.write(source, "parcel.py")
        archive.writestr("torn.py", "\nimport no_such_dependency")
        for name, text in {
            "METADATA": "Metadata-Version: 2.1\nName: parcel\nVersion: 1.2",
            "WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any",
            "entry_points.txt": "[brain]\nparcel = parcel\ntorn = torn",
            "RECORD": "",
        }.items():
            archive.writestr(f"parcel-1.2.dist-info/{name}", text)
    source.unlink()
    subprocess.run([sys.executable, "-m", "pip", "install", "-q", "--no-index", "--target", site, wheel], check=True)

    bare(columns={"parcel": {"isolation": "process", "timeout": 60}}, thinking={"deadline": 60})
    done = cli("ask", "parcel", PYTHONPATH=str(site))
    assert done.stdout.startswith("from a package")
    assert "torn.py:2: ModuleNotFoundError" in done.stderr
    bare(disabled=["parcel", "torn"])
    done = cli("ask", "parcel", PYTHONPATH=str(site))
    assert (done.returncode, done.stderr) == (1, "")


def test_hidden_and_other_files_are_not_loaded(bare, plugin, open_brain):
    for name in ("_draft.py", ".swap.py", "notes.txt"):
        plugin(name, "this is not Python")
    assert open_brain().problems() == []


def test_a_plugin_saved_on_windows_loads(column, open_brain):
    path = column("echo", "return Candidate('你好', 1)")
    path.write_bytes(path.read_text("utf-8").replace("\n", "\r\n").encode("utf-8-sig"))
    assert open_brain().ask("echo").answer == "你好"


def test_a_plugin_is_switched_off(column, bare, open_brain):
    column("echo", "return Candidate('hello', 1)")
    bare(disabled=["echo.py"])
    assert open_brain().ask("echo").status == "unknown"


def test_a_file_replaces_a_stage_and_is_loaded_once(bare, plugin, open_brain, command):
    plugin("wording.py", WORDING)
    bare(replace={"stages.expression": "plugins/wording.py"})
    assert open_brain().ask("anything").answer == "mine"
    assert command("plugins").out.count("brain_express") == 1


def test_a_module_replaces_a_stage(bare, open_brain, tmp_path, monkeypatch):
    (tmp_path / "house_wording.py").write_text(WORDING)
    monkeypatch.syspath_prepend(tmp_path)
    bare(replace={"stages.expression": "house_wording"})
    assert open_brain().ask("anything").answer == "mine"


def test_a_stage_cannot_be_left_empty(bare, open_brain):
    bare(disabled=["stages.planning"])
    with pytest.raises(BrainError, match=r"config\.yaml:\d+: no plugin is left to implement `brain_plan`"):
        open_brain()
    bare(replace={"stages.planning": "missing.py"})
    with pytest.raises(BrainError, match=r"`brain_plan`.*missing\.py: no such file"):
        open_brain()


def test_a_misspelt_plugin_name_gets_the_nearest(bare, open_brain):
    bare(disabled=["stages.retreival"])
    [problem] = open_brain().problems()
    assert problem.cause == "no plugin `stages.retreival`; did you mean `stages.retrieval`?"
    assert problem.line


FAULTS = {
    "syntax.py": ("x = 1\ndef (", 2, "SyntaxError"),
    "imports.py": ("\n\nimport no_such_module", 3, "No module named 'no_such_module'"),
    "library.py": ("import json\njson.loads('{')", 2, "JSONDecodeError"),
    "exits.py": ("raise SystemExit(4)", 1, "SystemExit: 4"),
    "hook.py": (HOOK + "def brain_colums(): pass", 3, "no hook `brain_colums`; did you mean `brain_columns`?"),
    "argument.py": (HOOK + "def brain_plan(qestion): pass", 3, "no argument `qestion`; did you mean `question`?"),
    "unmarked.py": ("\ndef brain_columns(): pass", 2, "`brain_columns` needs the decorator @hookimpl"),
    "raises.py": (HOOK + "def brain_columns():\n    return [1 / 0]", 5, "ZeroDivisionError"),
    "kind.py": (HOOK + "def brain_columns(): return ['fact']", 3, "gave 'fact', which is no Column"),
    "single.py": (HOOK + "def brain_checks(): return print", 3, "must return a list"),
    "abstract.py": (HOOK + "def brain_columns(): return [Column()]", 4, "abstract"),
    "nameless.py": (HOOK + "def brain_tools(): return [T()]\nclass T(Tool): answer = id", 3, "string as its `name`"),
    "cues.py": (
        HOOK + "def brain_tools(): return [T()]\nclass T(Tool): answer, name, cues = id, 't', 'one'",
        3,
        "list of strings as its `cues`",
    ),
    "torn.yaml": ("pack: torn\nquantities: [\n", 3, "not valid YAML"),
    "twice.yaml": ("pack: a\npack: b", 2, "`pack` is given twice"),
}


def test_each_plugin_that_fails_is_named_and_the_rest_go_on(column, home, open_brain):
    column("echo", "return Candidate('hello', 1)")
    for name, (text, *_) in FAULTS.items():
        (home / "plugins" / name).write_text(text)
    (home / "plugins" / "binary.py").write_bytes(bytes(range(256)) * 4)
    brain = open_brain()
    problems = {problem.file: problem for problem in brain.problems()}
    assert "binary" in problems.pop(str(home / "plugins" / "binary.py")).cause
    assert len(problems) == len(FAULTS)
    for name, (_, line, cause) in FAULTS.items():
        problem = problems[str(home / "plugins" / name)]
        assert problem.line == line, problem
        assert cause in problem.cause
    assert brain.ask("echo").answer == "hello"


def test_a_column_checks_its_own_settings(column, plugin, bare, open_brain):
    text = column("rota", "return Candidate(str(context.settings['days'] + 1), 1)").read_text()
    plugin("rota.py", text + "import pydantic\nMade.schema = pydantic.create_model('Rota', days=(int, ...))")
    assert [problem.cause for problem in open_brain().problems()] == ["`columns.rota.days` is missing"]
    bare(columns={"rota": {"days": "6"}})
    assert open_brain().ask("rota").answer == "7"
    bare(columns={"rota": {"dais": 6}})
    with pytest.raises(BrainError, match=r"config\.yaml:4: unknown key `columns.rota.dais`; did you mean `days`"):
        open_brain()


def test_two_brains_share_no_plugins(column, open_brain):
    path = column("echo", "return Candidate('hello', 1)")
    first = open_brain()
    path.unlink()
    second = open_brain()
    assert (first.ask("echo").status, second.ask("echo").status) == ("answered", "unknown")
