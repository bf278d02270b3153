"""A server that is down costs only what needs it, and only for as long as it is down."""

import httpx
import pytest
from sqlalchemy import make_url

from brain import BrainError

LEAVE = "How many days of annual leave do staff get?"
FORMULA = "A 12 V supply drives a 4 ohm resistor. What is the current?"


@pytest.fixture(params=["store", "index"])
def failing(request, database, relay):
    """The part that fails, the relay that it is behind, and the settings."""
    sections = {"store": {"url": database, "timeout": 3}}
    if request.param == "index":
        sections["index"] = {"url": request.getfixturevalue("cluster")}
    line = relay(sections[request.param]["url"])
    sections[request.param]["url"] = line.url
    return request.param, line, sections


def assert_degraded(brain, part):
    for _ in range(6):  # more than would open a breaker
        lost = brain.ask(LEAVE, session="s")
        assert lost.status == "unknown"
    formula, sum_ = brain.ask(FORMULA, session="s"), brain.ask("二加三等于几")
    assert (formula.value["number"], sum_.value["number"]) == (3, 5)
    for answer in (lost, formula):
        assert any(f"{part} is out of reach" in warning for warning in answer.warnings)
    assert any("无法访问" in warning for warning in sum_.warnings)
    assert list(brain.outages()) == [part]
    return formula


@pytest.mark.parametrize("state", ["down", "silent"])
def test_formulas_and_tools_answer_on_and_the_rest_returns(failing, state, opened, write, eventually):
    part, line, sections = failing
    brain = opened("a", **sections)
    eventually(lambda: not brain.outages())
    brain.add(write("leave.md", "Staff get 25 days of annual leave."))
    brain.teach("Who keeps the gate?", "Mina")
    assert "25" in brain.ask(LEAVE, session="s").answer

    line.state = state
    meanwhile = assert_degraded(brain, part)
    assert brain.ask("Who keeps the gate?").answer == "Mina"
    if part == "index":
        assert brain.ask("And with 6 ohm?", session="s").value["number"] == 2
    with pytest.raises(BrainError, match="is stored" if part == "index" else "PostgreSQL"):
        brain.add(write("gym.md", "The gym opens at 6 am."))

    line.state = "up"
    eventually(lambda: not brain.outages())
    again = brain.ask(LEAVE)
    assert ("25" in again.answer, again.warnings) == (True, [])
    assert ("6 am" in brain.ask("When does the gym open?").answer) == (part == "index")
    assert part in next(e for e in brain.trace(meanwhile.trace_id)["events"] if e["event"] == "degraded")["details"]


def assert_other_ways_in_are_degraded(server):
    def chat(*texts):
        messages = [{"role": ("user", "assistant")[at % 2], "content": text} for at, text in enumerate(texts)]
        tools = [{"type": "function", "function": {"name": "open_door", "description": "Open the door"}}]
        reply = server.post("/v1/chat/completions", json={"model": "brain-1", "messages": messages, "tools": tools})
        return reply.raise_for_status().json()["choices"][0]["message"]

    def mcp(name, **arguments):
        call = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": name, "arguments": arguments}}
        return server.post("/mcp", json=call, headers={"accept": "application/json, text/event-stream"}).text

    assert "2 A" in chat(FORMULA, chat(FORMULA)["content"], "And with 6 ohm?")["content"]
    assert "out of reach" in chat(LEAVE)["content"]
    assert chat("Open the door")["tool_calls"]
    assert "3 A" in mcp("ask", question=FORMULA, session="s")
    assert "cannot be reached" in mcp("search", query=LEAVE)


def test_a_server_starts_without_it_and_shows_no_password(failing, workspace, serve, eventually):
    def ask(question):
        return server.post("/v1/ask", json={"question": question}).raise_for_status().json()

    def upload():
        return server.post("/v1/documents", files={"file": ("leave.md", b"Staff get 25 days of annual leave.")})

    part, line, sections = failing
    line.state = "down"
    url = make_url(line.url)  # the servers of .ci/servers take any password
    sections[part]["url"] = url.set(username=url.username or "u", password="hunter2@x").render_as_string(False)
    server = serve(at=workspace("a", **sections))
    formula, refused, status = ask(FORMULA), upload(), server.get("/readyz")
    assert (formula["value"]["number"], "out of reach" in formula["warnings"][0]) == (3, True)
    assert (refused.status_code, "retry-after" in refused.headers) == (503, True)
    assert list(status.json()["degraded"]) == [part]
    assert_other_ways_in_are_degraded(server)

    line.state = "up"
    eventually(lambda: not server.get("/readyz").json()["degraded"])
    upload().raise_for_status()
    assert "25" in ask(LEAVE)["answer"]
    for section in ("store", "index"):
        change = server.post("/v1/config", json={section: {"url": line.url}})
        assert change.json()["error"]["code"] == "read_only"
    shown = [server.get(path) for path in ("/v1/config", "/v1/plugins", f"/v1/traces/{formula['trace_id']}")]
    assert "hunter2" not in "".join([server.log.read_text(), *(reply.text for reply in (refused, status, *shown))])


def test_a_deleted_index_is_made_again(database, cluster, query, opened, write):
    brain = opened("a", store={"url": database, "timeout": 60}, index={"url": cluster})
    brain.add(write("leave.md", "Staff get 25 days of annual leave."))
    [(identity,)] = query("SELECT id FROM identity")
    httpx.delete(f"{cluster}/brain-{identity}-*", trust_env=False, timeout=60).raise_for_status()
    assert brain.ask(LEAVE).warnings
    assert "25" in brain.ask(LEAVE).answer


def test_closed_connections_cost_no_question(database, query, opened):
    brain = opened("a", store={"url": database, "timeout": 60})
    brain.ask("2+3", session="s")
    query(
        "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity"
        " WHERE datname = current_database() AND application_name = 'local-brain' AND state = 'idle'"
    )
    assert brain.ask("2+4", session="s").warnings == []


@pytest.mark.parametrize(
    "url",
    [
        "mysql://u:hunter2@h/d",
        "postgresql://u:hunter2 x@h/d",
        "postgresql://u:x@hunter2@h/d",
        "postgresql://u:hunter2/@h",
    ],
)
def test_a_faulty_url_is_refused_without_being_quoted(url, opened):
    with pytest.raises(BrainError, match=r"config.yaml:\d+: `store.url` should be like") as caught:
        opened("a", store={"url": url})
    assert "hunter2" not in str(caught.value)


def test_an_edit_of_the_url_waits_for_a_restart(opened, workspace):
    brain = opened("a")
    workspace("a", store={"url": "postgresql:///never_opened"})
    brain.refresh()
    assert ["restart to apply" in problem.cause for problem in brain.problems()] == [True]
    assert brain.settings()["values"]["store"]["url"] is None


@pytest.mark.parametrize("backend", ["postgres", "opensearch"], indirect=True)
def test_an_index_that_is_ahead_of_the_store_is_made_again(backend, query, opened, write):
    brain = opened("a", **backend)
    brain.add(write("leave.md", "Staff get 25 days of annual leave."))
    brain.remove("leave.md")
    brain.close()
    query("DELETE FROM changes; ALTER SEQUENCE changes_revision_seq RESTART")  # as an earlier dump would have it
    (brain := opened("a", **backend)).add(write("leave.md", "Staff get 30 days of annual leave."))
    assert "30" in brain.ask(LEAVE).answer
