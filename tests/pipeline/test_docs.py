"""The manual's examples run, and it leaves out no hook, command, route, field or setting."""

import dataclasses
import inspect
import itertools
import json
import os
import re
import runpy
import shlex
import shutil
from functools import cached_property

import pytest
import typer
import yaml

import brain
from brain import hookspecs
from brain.cli.base import app
from brain.core.config import Config
from brain.core.request import Request
from brain.core.workspace import DEFAULTS
from brain.server.openapi import description

FILES = {path.name: path for path in sorted((DEFAULTS / "docs").glob("*.md"))}
FILES |= {f"../{name}": DEFAULTS / name for name in ("README.md", "README.zh.md", "CONTRIBUTING.md")}
PAGES = {name: path.read_text("utf-8") for name, path in FILES.items()}
MANUAL = "\n".join(PAGES.values())
ADDRESS = "http://127.0.0.1:8045"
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


class Reader:
    """Follows a page from top to bottom, in a workspace that is also the current folder."""

    def __init__(self, home, command, serve, monkeypatch, lanes):
        self.home, self.command, self.monkeypatch = home, command, monkeypatch
        self.serve, self.lanes, self.printed = serve, lanes, ""
        shutil.copytree(DEFAULTS / "docs" / "examples", home / "docs" / "examples")
        monkeypatch.chdir(home)

    @cached_property
    def server(self):
        return self.serve("--home", os.environ["BRAIN_HOME"])

    def follow(self, language, file, text):
        if file:
            (self.home / file).write_text(text, "utf-8")
        elif language == "python":
            exec(text.replace(ADDRESS, str(self.server.base_url)) if ADDRESS in text else text, {})
        elif language == "console":
            for line, shown in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", text, re.MULTILINE):
                printed = "\n".join(row.rstrip() for row in self.run(line).splitlines())
                pattern = ".*".join(map(re.escape, shown.strip().split("...")))
                assert re.fullmatch(pattern, printed, re.DOTALL), f"$ {line}\n{printed}"
                self.printed += printed
        elif language == "json":
            for piece in text.splitlines() if text.startswith('{"') and "}\n{" in text else [text]:
                json.loads(piece)
        elif language == "yaml" and (settings := next(yaml.safe_load_all(text))).keys() & yaml.safe_load(CONFIG).keys():
            (trial := self.home / "trial.yaml").write_text(yaml.safe_dump({"brain": 1, **settings}), "utf-8")
            config = Config.load(trial, {})
            for name, lane in self.lanes.items():
                config.column(name, lane.column.schema)
        elif language == "sh":
            for line in re.findall(r"(?:^|&& )brain ([^#&|>\n\\]*)", text, re.MULTILINE):
                parse(typer.main.get_command(app), shlex.split(line))

    def run(self, line):
        for placeholder, pattern in {" ID": r"trace( \w{28})", " CODE": r"confirm( \w+)"}.items():
            line = line.replace(placeholder, re.findall(pattern, self.printed)[-1]) if placeholder in line else line
        words = shlex.split(line.replace("$PWD", str(self.home)))
        if words[0] == "export":
            self.monkeypatch.setenv(*words[1].split("="))
            return ""
        with self.monkeypatch.context() as patch:
            while "=" in words[0]:
                patch.setenv(*words.pop(0).split("="))
            if words[0] == "curl":
                return self.curl(*words[2:])
            done = self.command(*words[1:])
            return done.out.removeprefix("\ufeff") + done.err

    def curl(self, url, option=None, argument=None):
        path = url.removeprefix("localhost:8045")
        if option == "-d":
            return self.server.post(path, content=argument).text
        return self.server.get(path, headers=[argument.split(": ")] if option else None).text


def parse(command, words):
    """Raises if the command would refuse these arguments."""
    if hasattr(command, "commands"):
        parse(command.commands[words[0]], words[1:])
    else:
        command.make_context("brain", words)


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page)])
def test_the_examples_run_as_shown(page, home, command, serve, monkeypatch, default_brain):
    """A block with a file's name is saved, and `...` in a command's output stands for anything.

    `sh` blocks install, serve or need other machines, so their `brain` commands are only parsed.
    """
    reader = Reader(home, command, serve, monkeypatch, default_brain.assembly.lanes)
    for block in blocks(page):
        reader.follow(*block)
    if any(file.startswith("genepool/") for _, file, _ in blocks(page)):
        with brain.Brain.open(home) as opened:
            assert opened.problems() == []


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


def test_the_reference_of_settings_is_current():
    is_current = runpy.run_path(str(DEFAULTS / "docs" / "settings.py"))["page"]() == PAGES["configuration.md"]
    assert is_current, "run `python docs/settings.py`"


def test_every_setting_is_in_the_reference():
    def names(section):
        for key, value in section.items():
            yield from names(value) if value and isinstance(value, dict) and key != "cortex_weights" else [key]

    assert unmentioned({*names(yaml.safe_load(CONFIG))} - {"brain"}, code_in(PAGES["configuration.md"])) == []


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


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\(([^)#:]*)#?([\w-]*)\)", re.sub(r"`[^`\n]+`", "", PAGES[page])):
        target = FILES[page].parent / file if file else FILES[page]
        assert target.exists(), file
        headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE) if anchor else []
        assert not anchor or anchor in [re.sub(r"[^\w -]", "", one.lower()).replace(" ", "-") for one in headings], file


def test_the_index_has_every_page():
    assert [page for page in PAGES if "README" not in page and f"]({page})" not in PAGES["README.md"]] == []
