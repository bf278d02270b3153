"""The routes, bad requests, and the guard against web pages."""

import json
import socket
import threading
import urllib.error
import urllib.request
from contextlib import contextmanager

import httpx
import pytest
import uvicorn

from brain.server.app import create_app

ECHO = "return Candidate(f'{question.text}|{question.now:%F}|{question.scope}|{len(question.turns)}', 0.8)"
CONTRACT = (
    "status answer value intent column route confidence steps assumptions warnings gaps sources trace_id elapsed_ms"
)


@contextmanager
def served(brain, host="127.0.0.1"):
    """A real server on a thread. It listens on loopback, whatever `host` it is told that it has."""
    server = uvicorn.Server(uvicorn.Config(create_app(brain, host), log_config=None))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        address = f"http://127.0.0.1:{listener.getsockname()[1]}"
        thread = threading.Thread(target=server.run, args=[[listener]], daemon=True)
        thread.start()
        try:
            with httpx.Client(base_url=address, timeout=60, trust_env=False) as client:
                yield client
        finally:
            server.should_exit = True
            thread.join()


@pytest.fixture
def client(column, bare, open_brain):
    column("echo", ECHO, intent="FACT")
    bare(server={"allowed_hosts": ["Brain.Test"], "allowed_origins": ["https://app.test/"]})
    with served(open_brain()) as client:
        yield client


def fault(response):
    """The status, param and code of a reply in the form of an error."""
    error = response.json()["error"]
    assert error.keys() == {"message", "type", "param", "code"}
    assert 0 < len(error["message"]) < 400
    return response.status_code, error["param"], error["code"]


def test_ask_takes_every_option(client):
    body = {"question": " 水泵 ", "session": "s", "now": "2030-01-02T03:04:05", "scope": "manual", "timeout": 9}
    first = client.post("/v1/ask", json=body).json()
    assert first.keys() >= set(CONTRACT.split())
    assert (first["answer"], "trace" in first) == ("水泵|2030-01-02|manual|0", False)

    second = client.post("/v1/ask", json=body | {"trace": True, "min_confidence": 0.9})
    assert (second.status_code, second.json()["status"]) == (200, "unknown")
    assert second.json()["trace"] == client.get(f"/v1/traces/{second.json()['trace_id']}").json()
    assert len(second.json()["trace"]["turns"]) == 1


def test_health_and_description(client, open_brain, eventually):
    assert client.get("/healthz").json() == {"alive": True}
    eventually(lambda: client.get("/readyz").status_code == 200)
    assert client.get("/readyz").json().items() >= {"models": False, "awaiting_embedding": 0, "problems": []}.items()
    routes = {route.path_format for route in create_app(open_brain(), "127.0.0.1").routes}
    assert client.get("/openapi.json").json()["paths"].keys() == routes


def test_the_server_is_alive_but_not_ready_while_it_warms(column, plugin, open_brain, tmp_path, eventually):
    text = column("slow", "return None").read_text()
    waiting = f"def warm(self, context):\n while not os.path.exists({str(tmp_path / 'go')!r}): time.sleep(0.01)\n"
    plugin("slow.py", text + waiting + "Made.warm = warm")
    with served(open_brain()) as client:
        assert (client.get("/healthz").status_code, client.get("/readyz").status_code) == (200, 503)
        (tmp_path / "go").touch()
        eventually(lambda: client.get("/readyz").status_code == 200)


BAD_FIELDS = [
    ("question", "", "invalid_value"),
    ("question", " \n\u3000\u200b", "invalid_value"),
    ("question", "问" * 4001, "too_long"),
    ("question", 12, "invalid_value"),
    ("question", None, "invalid_value"),
    ("question", ["a"], "invalid_value"),
    ("question", "a\0b", "invalid_value"),
    ("question", "a\ud800", "invalid_value"),
    ("session", 7, "invalid_value"),
    ("session", "", "invalid_value"),
    ("session", "\udfff", "invalid_value"),
    ("session", "s" * 257, "too_long"),
    ("scope", "\ud800", "invalid_value"),
    ("now", "yesterday", "invalid_value"),
    ("now", "\ud800", "invalid_value"),
    ("now", 1_700_000_000, "invalid_value"),
    ("now", "0001-01-01T00:00:00+14:00", "invalid_value"),
    ("trace", "yes", "invalid_value"),
    ("timeout", 0, "invalid_value"),
    ("timeout", True, "invalid_value"),
    ("timeout", float("inf"), "invalid_value"),
    ("timeout", 10**400, "invalid_value"),
    ("min_confidence", 1.1, "invalid_value"),
    ("min_confidence", float("nan"), "invalid_value"),
    ("sesion", "s", "unknown_field"),
]


def test_a_bad_field_is_named(client):
    for field, value, code in BAD_FIELDS:
        response = client.post("/v1/ask", content=json.dumps({"question": "fine", field: value}))
        assert fault(response) == (400, field, code), ascii(value)
    assert "did you mean `session`" in response.text
    assert fault(client.post("/v1/ask", json={})) == (400, "question", "missing_field")


def test_a_bad_body_is_refused(client):
    for body in (b"", b"{", b"question=1", b'{"question": "\xff"}', b"[" * 100_000, b"9" * 10_000):
        assert fault(client.post("/v1/ask", content=body)) == (400, None, "invalid_json")
    for body in (b"[]", b"null", b'"question"', rb'{"question": "a", "\ud800": 1}'):
        assert fault(client.post("/v1/ask", content=body))[0] == 400


def test_odd_but_valid_text_is_answered(client):
    for question in ("问" * 4000, "😀", "{0} %s '; --", "\x1b[2J", "«»", "?"):
        reply = client.post("/v1/ask", json={"question": question, "session": "a\0b"}).json()
        assert reply["answer"].startswith(question)


def test_unknown_things_are_errors_in_the_same_form(client):
    for trace_id in ("nothing", "%00", "%ff", "问"):
        assert fault(client.get(f"/v1/traces/{trace_id}")) == (404, "id", "not_found")
    assert fault(client.get("/nowhere")) == (404, None, "not_found")
    assert fault(client.get("/v1/ask")) == (405, None, "method_not_allowed")


def test_a_body_over_a_megabyte_is_refused_and_the_client_hears_why(client):
    body = b'{"question": "a"}'
    assert client.post("/v1/ask", content=body.ljust(1 << 20)).status_code == 200
    assert fault(client.post("/v1/ask", content=body.ljust((1 << 20) + 1))) == (413, None, "body_too_large")
    assert fault(client.post("/v1/ask", content=iter([body, b" " * (1 << 20)]))) == (413, None, "body_too_large")
    directly = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with pytest.raises(urllib.error.HTTPError, match="413"):  # urllib sends everything before it reads anything
        directly.open(str(client.base_url.join("/v1/ask")), body.ljust(12 << 20))


def test_only_our_own_host_names_are_answered(client):
    for host in ("localhost:8045", "LOCALHOST", "127.0.0.1", "[::1]:8045", "brain.test:80"):
        assert client.get("/healthz", headers={"Host": host}).status_code == 200
    for host in ("other.test", "localhost.other.test", "127.0.0.1.other.test", "192.0.2.1", "[", ""):
        assert fault(client.get("/healthz", headers={"Host": host})) == (403, None, "host_not_allowed")


def test_a_server_on_all_interfaces_takes_any_address_but_not_any_name(bare, open_brain):
    with served(open_brain(), "0.0.0.0") as client:
        statuses = [client.get("/healthz", headers={"Host": h}).status_code for h in ("192.0.2.1:8045", "other.test")]
        statuses.append(client.post("/v1/ask", json={"question": "1+1"}).status_code)  # as if its last key were removed
    assert statuses == [200, 403, 401]


def test_only_listed_origins_may_call(client):
    def ask(origin):
        return client.post("/v1/ask", json={"question": "a"}, headers={"Origin": origin})

    for origin in ("https://other.test", "null", "http://127.0.0.1:1", "http://app.test", ""):
        assert fault(ask(origin)) == (403, None, "origin_not_allowed")
    assert ask(f"http://127.0.0.1:{client.base_url.port}").status_code == 200
    assert "access-control-allow-origin" in ask("https://app.test").headers
    preflight = {"Origin": "https://app.test", "Access-Control-Request-Method": "POST"}
    assert client.options("/v1/ask", headers=preflight).status_code == 200
    assert client.options("/v1/ask", headers=preflight | {"Origin": "https://other.test"}).status_code == 403
