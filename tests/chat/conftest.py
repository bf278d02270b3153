"""Chats through the official client, with tools that really run."""

import json
import socket
import threading
import time
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field

import httpx
import openai
import pytest
import uvicorn
import yaml

from brain import Brain
from brain.server.app import create_app


def declare(name, about, /, **parameters):
    """A parameter is its description, or its schema. One whose name ends with _ is optional."""
    shapes = {
        key: {"type": "string", "description": one} if isinstance(one, str) else one for key, one in parameters.items()
    }
    schema = {
        "type": "object",
        "properties": {key.rstrip("_"): shape for key, shape in shapes.items()},
        "required": [key for key in shapes if not key.endswith("_")],
    }
    return {"type": "function", "function": {"name": name, "description": about, "parameters": schema}}


@dataclass
class Chat:
    """The loop that a harness runs: each call is carried out by `run`, until the reply is text."""

    client: openai.OpenAI
    tools: list
    run: object
    messages: list = field(default_factory=list)
    calls: list = field(default_factory=list)  # since the user last spoke
    replies: list = field(default_factory=list)  # likewise

    def say(self, text):
        self.messages.append({"role": "user", "content": text})
        self.calls, self.replies = [], []
        while True:
            reply = self.client.chat.completions.create(
                model="brain-1", messages=self.messages, tools=self.tools or openai.omit
            )
            self.replies.append(reply.brain)
            self.messages.append(message := reply.choices[0].message)
            if not message.tool_calls:
                return reply.brain
            [call] = message.tool_calls
            self.calls.append((call.function.name, arguments := json.loads(call.function.arguments)))
            assert len(self.calls) < 20, "it must always end"
            try:
                result = self.run(call.function.name, **arguments)
            except OSError as error:
                result = f"Error: {error}"
            self.messages.append({"role": "tool", "tool_call_id": call.id, "content": result})


def connect(server, key="unused"):
    http = openai.DefaultHttpxClient(trust_env=False)
    return openai.OpenAI(base_url=str(server.base_url.join("/v1")), api_key=key, max_retries=0, http_client=http)


@pytest.fixture(scope="session")
def tool():
    return declare


@contextmanager
def serving(home, sections):
    """A real server, on a thread so that these files share the dictionaries and grammars that are slow to load."""
    plain = {"brain": 1, "knowledge": {"starter": False}, "plugins": {"disabled": ["columns.algebra"]}}
    (home / "config.yaml").write_text(yaml.safe_dump(plain | sections), "utf-8")
    server = uvicorn.Server(uvicorn.Config(create_app(Brain.open(home), "127.0.0.1"), log_config=None))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        thread = threading.Thread(target=server.run, args=[[listener]], daemon=True)
        thread.start()
        with httpx.Client(
            base_url=f"http://127.0.0.1:{listener.getsockname()[1]}", timeout=120, trust_env=False
        ) as client:
            while client.get("/readyz").status_code != 200:
                time.sleep(0.2)
            client.home = home
            yield client
        server.should_exit = True
        thread.join()


@pytest.fixture(scope="module")
def start(tmp_path_factory, clean_environment):
    with ExitStack() as stack:
        yield lambda **sections: stack.enter_context(serving(tmp_path_factory.mktemp("chat"), sections))


@pytest.fixture(scope="module")
def server(start):
    return start()


@pytest.fixture(scope="module")
def client(server):
    return connect(server)


@pytest.fixture
def chat(server):
    return lambda tools=(), run=lambda _, /, **__: "ok": Chat(connect(server), list(tools), run)


@pytest.fixture
def chat_with():
    """Like `chat`, on a server of the test's own."""
    return lambda server, tools, run, key: Chat(connect(server, key), list(tools), run)
