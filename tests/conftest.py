"""Every test gets a workspace of its own, and reaches the product as a user would."""

import os
import re
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager

import httpx
import pytest
import yaml

from brain import Brain

COMMAND = [sys.executable, "-m", "brain"]


@pytest.fixture(autouse=True, scope="session")
def clean_environment():
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith("BRAIN_")]:
            if name != "BRAIN_MODELS__FOLDER":
                patch.delenv(name)
        patch.setenv("BRAIN_MODELS__ENABLED", "false")
        yield


@pytest.fixture
def home(tmp_path):
    folder = tmp_path / "home"
    for part in ("plugins", "genepool"):
        (folder / part).mkdir(parents=True)
    return folder


@pytest.fixture
def configure(home):
    """Write config.yaml: `configure(thinking={"deadline": 1})`."""

    def write(**sections):
        (home / "config.yaml").write_text(yaml.safe_dump({"brain": 1, **sections}, allow_unicode=True), "utf-8")

    return write


@pytest.fixture
def open_brain(home):
    """Open the workspace as it is now. Whatever is opened is closed after the test."""
    with ExitStack() as stack:
        yield lambda: stack.enter_context(Brain.open(home))


@pytest.fixture(scope="session")
def default_brain(tmp_path_factory, clean_environment):
    """A brain with the bundled defaults, shared by the tests that only ask."""
    with Brain.open(tmp_path_factory.mktemp("default")) as brain:
        brain.warm()
        yield brain


@pytest.fixture(scope="module")
def stocked(request, tmp_path_factory, clean_environment):
    """A brain with the default settings that has been given the test module's `FILES`."""
    folder = tmp_path_factory.mktemp("files")
    for name, text in request.module.FILES.items():
        (folder / name).write_text(text, "utf-8")
    with Brain.open(tmp_path_factory.mktemp("home")) as brain:
        assert not brain.add(folder).errors
        yield brain


@pytest.fixture
def cli(home):
    """Run the real command in the workspace."""

    def run(*arguments, input=None, **environment):
        env = {**os.environ, "BRAIN_HOME": str(home), **environment}
        command = [*COMMAND, *map(str, arguments)]
        return subprocess.run(command, env=env, cwd=home.parent, input=input, capture_output=True, encoding="utf-8")

    return run


@contextmanager
def serving(home, *options):
    log = home.parent / "server.log"
    with (
        log.open("w") as output,
        subprocess.Popen([*COMMAND, "serve", "--port", "0", "--home", home, *options], stderr=output) as server,
    ):
        try:
            while not (address := re.search(r'http://[^"]+(?="})', log.read_text("utf-8"))):
                assert server.poll() is None, log.read_text("utf-8")
                time.sleep(0.05)
            with httpx.Client(base_url=address[0], timeout=120, trust_env=False) as client:
                while client.get("/readyz").status_code != 200:
                    time.sleep(0.05)
                client.process, client.home, client.log = server, home, log
                yield client
        finally:
            server.terminate()


@pytest.fixture
def serve(home):
    """Start a real server on the workspace and return a client for it. Its log is server.log, beside `home`."""
    with ExitStack() as stack:
        yield lambda *options, at=home: stack.enter_context(serving(at, *options))


@pytest.fixture(scope="module")
def module_server(tmp_path_factory, clean_environment):
    """Like `serve`, with these sections of config.yaml, for all the tests of a file."""

    def start(**sections):
        (home := tmp_path_factory.mktemp("served") / "home").mkdir()
        (home / "config.yaml").write_text(yaml.safe_dump({"brain": 1, **sections}, allow_unicode=True), "utf-8")
        return stack.enter_context(serving(home))

    with ExitStack() as stack:
        yield start
