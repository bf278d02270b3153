"""A workspace whose answers take three documents, and the ways to reach it."""

import json
import os
import shutil
import sys
import time
from contextlib import ExitStack
from subprocess import PIPE, Popen
from types import SimpleNamespace

import pytest
import yaml
from mcp import StdioServerParameters

from brain import Brain
from brain.mcp.tools import TOOLS

DOCUMENTS = {
    "projects": "Project Halcyon is led by Marta Okafor. Project Bramble is led by Tomas Lindqvist.",
    "people": "Marta Okafor's manager is Devin Achebe. Tomas Lindqvist's manager is Priya Raman.",
    "homes": "Devin Achebe lives in Trondheim. Priya Raman lives in Coimbra.",
    "项目": "青鸾项目的负责人是周文澜。白鹭项目的负责人是陈志远。",
    "人员": "周文澜的上级是何建国。陈志远的上级是林晓峰。",
    "电话": "何建国的分机号是8216。林晓峰的分机号是8455。",
}
UNHURRIED = {"session_cooldown": 0, "overall_cooldown": 0}


@pytest.fixture(scope="session")
def workspace(tmp_path_factory, clean_environment):
    home = tmp_path_factory.mktemp("agents")
    (home / "config.yaml").write_text(yaml.safe_dump({"brain": 1, "knowledge": {"starter": False}, "loop": UNHURRIED}))
    with Brain.open(home) as brain:
        for name, text in DOCUMENTS.items():
            TOOLS["add_document"].call(brain, {"name": name, "text": text})
    return home


@pytest.fixture
def home(workspace, tmp_path):
    """A copy of its own for each test."""
    return shutil.copytree(workspace, tmp_path / "home")


@pytest.fixture
def goal():
    return "青鸾项目的负责人的上级的分机号是多少？"


@pytest.fixture
def tools(open_brain):
    """Open the workspace with these settings, and call its tools as both transports do: `call("status")`."""

    def opened(**settings):
        def call(name, /, **arguments):
            session = {"session": "s"} if "session" in TOOLS[name].takes.model_fields else {}
            return TOOLS[name].call(call.brain, session | arguments)

        call.brain = open_brain()
        if settings:
            call.brain.configure({key.replace("__", "."): value for key, value in settings.items()})
        return call

    return opened


@pytest.fixture
def clock(monkeypatch):
    """The time stands still until a test adds to `clock.now`."""
    clock = SimpleNamespace(now=time.time())
    monkeypatch.setattr(time, "time", lambda: clock.now)
    return clock


@pytest.fixture
def pipe(home):
    arguments = ["-m", "brain", "mcp", "--home", str(home)]
    return StdioServerParameters(command=sys.executable, args=arguments, env=dict(os.environ))


@pytest.fixture
def launch(pipe):
    """Start `brain mcp`, to be spoken to line by line. Whatever it writes to stdout must be protocol."""

    def start():
        process = stack.enter_context(Popen([pipe.command, *pipe.args], stdin=PIPE, stdout=PIPE, stderr=PIPE))
        stack.callback(process.kill)
        return Wire(process)

    with ExitStack() as stack:
        yield start


class Wire:
    def __init__(self, process):
        self.process = process
        client = {"name": "test", "version": "1"}
        self.greeting = self.request("initialize", protocolVersion="2025-06-18", capabilities={}, clientInfo=client)
        self._send(method="notifications/initialized")

    def request(self, method, **params):
        self._send(id=1, method=method, params=params)
        if not (line := self.process.stdout.readline()).endswith(b"\n"):
            raise EOFError
        return json.loads(line)["result"]

    def call(self, tool, **arguments):
        result = self.request("tools/call", name=tool, arguments=arguments)
        return json.loads(result["content"][0]["text"]) if result.get("isError") else result["structuredContent"]

    def _send(self, **message):
        os.write(self.process.stdin.fileno(), json.dumps({"jsonrpc": "2.0", **message}).encode() + b"\n")
