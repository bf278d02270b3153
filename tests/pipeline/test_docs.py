"""The manual's examples run, and it leaves out no hook, command, route, field or setting."""

import dataclasses
import inspect
import itertools
import re
import shlex

import pytest
import typer
import yaml

import brain
from brain import hookspecs
from brain.cli.base import app
from brain.core.request import Request
from brain.core.workspace import DEFAULTS
from brain.server.openapi import description

PAGES = {path.name: path.read_text("utf-8") for path in (DEFAULTS / "docs").glob("*.md")}
MANUAL = "\n".join(PAGES.values())
OURS = ["architecture.md", "configuration.md", "plugins.md", "http.md", "cli.md", "python.md"]
CONFIG = (DEFAULTS / "config.yaml").read_text("utf-8")
SMALLEST_COLUMN = """
from brain import Candidate, Column, Context, Question, hookimpl

class OnCall(Column):
    name = "on_call"
    intent = "ON_CALL"
    examples = ["今晚谁值班", "who is on call tonight"]

    def answer(self, question: Question, context: Context) -> Candidate | None:
        return Candidate(context.settings["rota"][question.now.weekday()], confidence=1.0)

@hookimpl
def brain_columns() -> list[Column]:
    return [OnCall()]
"""


def blocks(page):
    """Each fenced block's language, the file that it stands for if any, and its text."""
    return re.findall(r"^```(\w+) ?(\S*)\n(.*?)^```", PAGES[page], re.DOTALL | re.MULTILINE)


@pytest.fixture
def shell(command, serve, monkeypatch):
    """Run a line of a console block, and return what it printed."""
    clients = []

    def curl(_, url, option, argument):
        clients[:] = clients or [serve()]
        path = url.removeprefix("localhost:8045")
        if option == "-d":
            return clients[0].post(path, content=argument).text
        return clients[0].get(path, headers=[argument.split(": ")]).text

    def run(line):
        words = shlex.split(line)
        with monkeypatch.context() as patch:
            while "=" in words[0]:
                patch.setenv(*words.pop(0).split("="))
            if words[0] == "curl":
                return curl(*words[1:])
            done = command(*words[1:])
            return done.out + done.err

    return run


@pytest.mark.parametrize("page", OURS[1:])
def test_the_examples_run_as_shown(page, home, shell, monkeypatch):
    """A block with a file's name is saved in the workspace. In what a command prints, `...` stands for anything."""
    monkeypatch.chdir(home)
    for language, file, text in blocks(page):
        if file:
            (home / file).write_text(text, "utf-8")
        elif language == "python":
            exec(text, {})
        elif language == "console":
            for line, shown in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", text, re.MULTILINE):
                printed = "\n".join(row.rstrip() for row in shell(line).splitlines())
                pattern = ".*".join(map(re.escape, shown.strip().split("...")))
                assert re.fullmatch(pattern, printed, re.DOTALL), f"$ {line}\n{printed}"


def test_the_tutorial_begins_with_the_bundled_example():
    assert (DEFAULTS / "plugins" / "_on_call.py").read_text("utf-8").endswith(blocks("plugins.md")[0][2])


def test_both_example_columns_answer_once_dropped_into_a_running_server(home, configure, serve, eventually):
    def ask(question):
        return client.post("/v1/ask", json={"question": question, "now": "2030-01-02T20:00"}).json()

    client, file = serve(), home / "plugins" / "on_call.py"
    configure(columns={"on_call": {"rota": list("MTWtFSs")}})
    for text in (blocks("plugins.md")[0][2], SMALLEST_COLUMN):
        file.write_text(text, "utf-8")
        eventually(lambda: ask("今晚谁值班")["answer"] == "W")
        for question in ("Who is on call tonight?", "今天晚上谁值班", "who's on call this evening"):
            assert (ask(question)["answer"], ask(question)["intent"]) == ("W", "ON_CALL")
        for question in ("今天星期几", "今晚是几号", "who invented the telephone", "what is a system call"):
            assert ask(question)["column"] != "on_call"
        file.unlink()
        eventually(lambda: ask("今晚谁值班")["column"] != "on_call")


def unmentioned(names, text):
    return [name for name in names if not re.search(rf"(?<![\w-]){re.escape(name)}(?![\w-])", text)]


def code_in(text):
    return " ".join(re.findall(r"`([^`\n]+)`", text))


def test_every_hook_is_documented_with_its_arguments():
    hooks = {name: spec for name, spec in vars(hookspecs).items() if name.startswith("brain_")}
    signatures = {f"{name}({', '.join(inspect.signature(spec).parameters)})" for name, spec in hooks.items()}
    assert set(re.findall(r"^\| `(brain_.*?)`", PAGES["plugins.md"], re.MULTILINE)) == signatures


def commands(command, name="brain"):
    yield name, command
    for word, inner in getattr(command, "commands", {}).items():
        yield from commands(inner, f"{name} {word}")


def test_every_command_is_documented_on_a_page_with_its_options():
    for name, command in commands(typer.main.get_command(app)):
        pages = "\n".join(text for text in PAGES.values() if not unmentioned([name], text))
        options = [parameter.opts[0] for parameter in command.params if parameter.opts[0].startswith("--")]
        assert unmentioned([name, *options], f"{pages} --home") == []


def test_every_route_and_field_is_documented():
    assert unmentioned(description()["paths"], MANUAL) == []
    fields = [*Request.model_fields, *(field.name for field in dataclasses.fields(brain.Answer))]
    assert unmentioned(fields, code_in(PAGES["http.md"])) == []


def test_every_export_is_documented():
    assert unmentioned(brain.__all__, MANUAL) == []


def test_every_documented_method_exists():
    methods = re.findall(r"^\| `(?:Brain\.)?(\w+)\((.*?)\)`", PAGES["python.md"], re.MULTILINE)
    assert len(methods) >= 10
    for name, arguments in methods:
        assert set(re.findall(r"\w+", arguments)) - {"None"} <= {
            *inspect.signature(getattr(brain.Brain, name)).parameters
        }


def test_every_section_of_the_configuration_is_documented():
    assert unmentioned(yaml.safe_load(CONFIG).keys() - {"brain"}, code_in(PAGES["configuration.md"])) == []


def test_every_setting_has_a_comment():
    """On its line or the one above. The rows of a table and a column's `dispatch` keys are explained once for all."""
    settings, lines = yaml.safe_load(CONFIG), CONFIG.splitlines()
    uncommented = []
    for above, line in itertools.pairwise(lines):
        if (setting := re.fullmatch(r"( *)(\w+): +[^#]+", line)) and not above.strip().startswith("#"):
            indent, key = setting.groups()
            if key not in settings["cortex_weights"] and not (len(indent) == 4 and key in settings["dispatch"]):
                uncommented.append(line)
    assert uncommented == []


@pytest.mark.parametrize("page", OURS)
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\(([^)#:]*)#?([\w-]*)\)", PAGES[page]):
        headings = re.findall(r"^#+ (.*)", (DEFAULTS / "docs" / (file or page)).read_text("utf-8"), re.MULTILINE)
        assert not anchor or anchor in [heading.lower().replace(" ", "-") for heading in headings]
