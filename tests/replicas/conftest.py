"""These tests need TEST_POSTGRES_URL, and some TEST_OPENSEARCH_URL. `.ci/servers` starts both."""

import os
import select
import socket
import threading
import time
import uuid
from contextlib import ExitStack, suppress
from urllib.parse import urlsplit

import httpx
import pytest
import sqlalchemy as sql
import yaml

from brain import Brain


def required(variable):
    return os.environ.get(variable) or pytest.skip(f"set {variable}")


def run(url, statement):
    engine = sql.create_engine(sql.make_url(url).set(drivername="postgresql+psycopg"), poolclass=sql.NullPool)
    with engine.connect().execution_options(isolation_level="AUTOCOMMIT") as connection:
        result = connection.exec_driver_sql(statement)
        return result.all() if result.returns_rows else None


@pytest.fixture
def database():
    """The URL of an empty database."""
    server, name = required("TEST_POSTGRES_URL"), f"test_{uuid.uuid4().hex}"
    run(server, f"CREATE DATABASE {name}")
    yield sql.make_url(server).set(database=name).render_as_string(hide_password=False)
    run(server, f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture
def query(database):
    return lambda statement: run(database, statement)


@pytest.fixture
def cluster(query):
    """The URL of OpenSearch. The index that belongs to the test's database is deleted afterwards."""
    yield (url := required("TEST_OPENSEARCH_URL"))
    with suppress(sql.exc.ProgrammingError):
        httpx.delete(f"{url}/brain-{query('SELECT id FROM identity')[0][0]}-*", trust_env=False, timeout=60)


@pytest.fixture(params=["sqlite", "postgres", "opensearch"])
def backend(request):
    """The sections of config.yaml for each back end."""
    sections = {}
    if request.param != "sqlite":
        sections["store"] = {"url": request.getfixturevalue("database"), "timeout": 60}
    if request.param == "opensearch":
        sections["index"] = {"url": request.getfixturevalue("cluster"), "shards": 3}
    return sections


@pytest.fixture
def workspace(tmp_path):
    """Make or change the workspace of this name, which has no starter knowledge."""

    def make(name, **sections):
        (home := tmp_path / name / "home").mkdir(parents=True, exist_ok=True)
        (home / "config.yaml").write_text(yaml.safe_dump({"brain": 1, "knowledge": {"starter": False}, **sections}))
        return home

    return make


@pytest.fixture
def opened(workspace):
    with ExitStack() as stack:
        yield lambda name, **sections: stack.enter_context(Brain.open(workspace(name, **sections)))


@pytest.fixture
def write(tmp_path):
    def file(name, text):
        (path := tmp_path / name).write_text(text, "utf-8")
        return path

    return file


@pytest.fixture
def eventually():
    def wait(condition):
        limit = time.monotonic() + 60
        while not (result := condition()):
            assert time.monotonic() < limit, "it never came to hold"
            time.sleep(0.05)
        return result

    return wait


class Relay:
    """Stands between a test and a server that other tests use too. Its `state` is `up`, `down` or `silent`."""

    def __init__(self, url):
        self.state = "up"
        self._listener = socket.create_server(("127.0.0.1", 0))
        parts = urlsplit(url)
        self._server = parts.hostname, parts.port
        self.url = url.replace(f"{parts.hostname}:{parts.port}", f"127.0.0.1:{self._listener.getsockname()[1]}")
        threading.Thread(target=self._accept, daemon=True).start()

    def close(self):
        self.state = "closed"

    def _accept(self):
        with self._listener:
            while self.state != "closed":
                if select.select([self._listener], [], [], 0.05)[0]:
                    threading.Thread(target=self._carry, args=self._listener.accept()[:1], daemon=True).start()

    def _carry(self, near):
        with near, suppress(OSError), socket.create_connection(self._server) as far:
            while self.state in ("up", "silent"):
                for source in select.select([near, far], [], [], 0.05)[0]:
                    if self.state != "up":
                        time.sleep(0.05)
                    elif data := source.recv(1 << 16):
                        (far if source is near else near).sendall(data)
                    else:
                        return


@pytest.fixture
def relay():
    with ExitStack() as stack:

        def start(url):
            stack.callback((made := Relay(url)).close)
            return made

        yield start
