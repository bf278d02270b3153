"""Keys and roles."""

import json
import re

import pytest

ADMIN, ANN, BOB = "admin-0123456789abcdef", "ann-0123456789abcdef", "bob-0123456789abcdef"
KEYS = {"ops": {"key": ADMIN, "role": "admin"}, "ann": {"key": ANN}, "bob": {"key": BOB}}
OPEN = {"/", "/ui", "/ui/{file}", "/healthz", "/readyz", "/openapi.json"}


def bearer(key):
    return {"Authorization": f"Bearer {key}"}


@pytest.fixture(scope="module")
def keyed(module_server):
    return module_server(server={"keys": KEYS})


def ask(client, key, question, **fields):
    return client.post("/v1/ask", json={"question": question, **fields}, headers=bearer(key)).json()


def routes(client):
    for path, methods in client.get("/openapi.json").json()["paths"].items():
        yield from ((method.upper(), path, re.sub(r"\{\w+\}", "x", path)) for method in methods)


def test_without_a_valid_key_only_the_public_routes_answer(keyed):
    for method, path, url in routes(keyed):
        for headers in ({}, bearer(ADMIN[:-1]), {"Authorization": f"Basic {ADMIN}"}, {"Authorization": b"Bearer \xff"}):
            response = keyed.request(method, url, headers=headers)
            assert (response.status_code == 401) == (path not in OPEN), (method, path)
    assert keyed.post("/v1/ask").headers["WWW-Authenticate"] == "Bearer"
    assert keyed.get("/readyz").json() == {"ready": True}
    assert "problems" in keyed.get("/readyz", headers=bearer(ADMIN)).json()


def test_an_asking_key_changes_nothing_that_others_get(keyed):
    harmless = re.compile(r"/v1/(ask|chat|responses|loop/|formulas/|traces/\{id\}/replay)|/mcp")
    changing = [(method, url) for method, path, url in routes(keyed) if method != "GET" and not harmless.match(path)]
    assert {("POST", "/v1/config"), ("POST", "/v1/documents"), ("DELETE", "/v1/documents/x")} <= {*changing}
    for method, url in [*changing, ("GET", "/v1/config"), ("GET", "/v1/gaps"), ("GET", "/v1/plugins")]:
        assert keyed.request(method, url, json={}, headers=bearer(ANN)).status_code == 403, url
        assert keyed.request(method, url, json={}, headers=bearer(ADMIN)).status_code in (200, 400, 404), url


def test_a_key_has_its_own_conversations_and_traces(keyed):
    first = ask(keyed, ANN, "12V 100欧姆电流多少", session="shared")
    assert ask(keyed, BOB, "那电压改成24V呢", session="shared", trace=True)["trace"]["turns"] == []
    assert ask(keyed, ANN, "那电压改成24V呢", session="shared")["value"]["number"] == pytest.approx(0.24)

    url = f"/v1/traces/{first['trace_id']}"
    assert [keyed.get(url, headers=bearer(key)).status_code for key in (ANN, BOB, ADMIN)] == [200, 404, 200]
    replays = [(ANN, {}), (BOB, {}), (ANN, {"thinking.deadline": 1})]
    assert [keyed.post(f"{url}/replay", json=s, headers=bearer(k)).status_code for k, s in replays] == [200, 404, 403]
    listed = [first["trace_id"] in keyed.get("/v1/traces", headers=bearer(key)).text for key in (ANN, BOB, ADMIN)]
    assert listed == [True, False, True]


def test_keys_are_never_shown(keyed):
    shown = [
        keyed.get("/v1/config", headers=bearer(ADMIN)).text,
        json.dumps(ask(keyed, ADMIN, "1+1", trace=True)),
        keyed.get("/metrics", headers=bearer(ADMIN)).text,
        keyed.get("/v1/models", headers=bearer(ADMIN + "x")).text,
        keyed.log.read_text("utf-8"),
        *(file.read_text("latin-1") for file in keyed.home.glob("data/brain.sqlite*")),
    ]
    assert not [text for text in shown if "0123456789abcdef" in text]
    refused = keyed.post("/v1/config", json={"server.keys": {}}, headers=bearer(ADMIN))
    assert refused.json()["error"]["code"] == "read_only"


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({}, "takes API keys"),
        ([ADMIN], "server.keys"),
        ({"ops": ADMIN}, "server.keys.ops"),
        ({"ops": {"key": "0123456789"}}, "at least 16"),
        ({"ops": {"key": ADMIN}, "ann": {"key": ADMIN}}, "the same key"),
    ],
)
def test_it_will_not_listen_beyond_loopback_without_good_keys(configure, cli, keys, cause):
    configure(server={"keys": keys})
    done = cli("serve", "--host", "0.0.0.0", "--port", "0")
    assert (done.returncode, cause in done.stderr, "0123456789" in done.stderr) == (2, True, False)
