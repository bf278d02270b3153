"""The SDK's client and a bare pipe, against real processes."""

import json
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import anyio
import httpx2
import pytest
from mcp import Client, MCPError
from mcp.client.streamable_http import streamable_http_client

from brain.core.workspace import DEFAULTS
from brain.mcp.tools import LOOP, TOOLS

MANUAL = (DEFAULTS / "docs" / "mcp.md").read_text("utf-8")
GENERATIONS = {"auto": "2026-07-28", "legacy": "2025-11-25"}


async def use_every_tool(target, mode, goal):
    """The client holds each result to the tool's output schema."""
    used = set()

    async def call(tool, **arguments):
        result = await client.call_tool(tool, arguments)
        assert not result.is_error, result.content
        used.add(tool)
        return result.structured_content

    async with Client(target, mode=mode) as client:
        assert client.protocol_version == GENERATIONS[mode]
        listed = (await client.list_tools()).tools
        assert all(tool.description and tool.output_schema["properties"] for tool in listed)
        assert (await call("summon", session=mode, goal=goal))["state"] == "SUMMONED"
        first = await call("tick", session=mode)
        assert (await call("status", session=mode))["d1_history"] == [first["d1"]]
        await call("tick", session=mode)
        last = await call("tick", session=mode)
        assert "8216" in last["answer"]["answer"]
        judged = await call("feedback", session=mode, right=True)
        assert judged["cross_gain"] > judged["cross_gain_before"]

        for tool in ("psych", "snapshot", "reset", "recover"):
            await call(tool, session=mode)
        await call("add_document", name=mode, text=f"The {mode} gate closes at 19:45.")
        await call("teach", question=f"What is the {mode} motto?", answer="Measure twice.")
        await call("list_sources")
        await call("search", query="gate")
        await call("trace", trace_id=(await call("calculate", expression="2^10"))["trace_id"])
        asked = await call("ask", question=f"When does the {mode} gate close?")
        assert "19:45" in asked["answer"]
        assert used == {tool.name for tool in listed}

        refused = await client.call_tool("tick", {"session": mode})
        assert refused.is_error
        assert json.loads(refused.content[0].text)["error"]["allowed"] == ["summon", "reset", "recover"]
        with pytest.raises(MCPError, match="did you mean `summon`"):
            await client.call_tool("sumon", {})


@pytest.mark.parametrize("mode", GENERATIONS)
def test_over_a_pipe(mode, pipe, goal):
    anyio.run(use_every_tool, pipe, mode, goal)


def test_over_http(serve, goal):
    url = str(serve().base_url.join("/mcp"))
    for mode in GENERATIONS:
        anyio.run(use_every_tool, url, mode, goal)


def test_what_a_plugin_prints_never_reaches_stdout(home, launch):
    (home / "plugins").mkdir()
    (home / "plugins" / "loud.py").write_text("import os\nprint('printed')\nos.write(1, b'written\\n')\n")
    wire = launch()
    assert wire.greeting["protocolVersion"] == "2025-06-18"
    assert wire.call("calculate", expression="6*7")["value"]["number"] == 42
    out, err = wire.process.communicate()
    assert (out, wire.process.returncode) == (b"", 0)
    assert b"printed" in err and b"written" in err


def test_a_broken_workspace_still_lists_its_tools_and_works_once_mended(home, launch):
    (home / "config.yaml").write_text("brain: 1\nloop: {max_loop_steps: 0}\n")
    wire = launch()
    assert len(wire.request("tools/list")["tools"]) == len(TOOLS)
    assert "loop.max_loop_steps" in wire.call("status", session="s")["error"]["message"]
    (home / "config.yaml").write_text("brain: 1\n")
    assert wire.call("status", session="s")["state"] == "IDLE"


@pytest.mark.parametrize(
    ("module", "spared"),
    [("brain.cli", "mcp"), ("brain.server.app", "mcp"), ("brain.mcp.server", "sqlalchemy")],
)
def test_nothing_imports_what_it_can_start_without(module, spared):
    assert (
        subprocess.run([sys.executable, "-c", f"import sys, {module}; sys.exit({spared!r} in sys.modules)"]).returncode
        == 0
    )


def test_two_processes_and_a_server_share_one_loop(home, configure, launch, serve, goal):
    configure(knowledge={"starter": False}, loop={"overall_cooldown": 600, "max_loop_steps": 99, "patience": 99})
    one, other, server = launch(), launch(), serve()
    assert one.call("summon", session="s", goal=goal)["looping"]
    assert other.call("summon", session="t", goal=goal)["error"]["cooldown"] == "overall"
    tickers = [
        lambda: one.call("tick", session="s", error=1),
        lambda: other.call("tick", session="s", error=1),
        lambda: server.post("/v1/loop/tick", json={"session": "s", "error": 1}).json(),
    ]
    with ThreadPoolExecutor() as pool:
        counts = pool.map(lambda tick: [tick()["ticks"] for _ in range(5)], tickers)
    assert sorted(count for some in counts for count in some) == list(range(1, 16))

    soon = server.post("/v1/loop/summon", json={"session": "u", "goal": goal})
    assert (soon.status_code, soon.json()["error"]["code"]) == (429, "too_frequent")
    assert 0 <= int(soon.headers["Retry-After"]) - soon.json()["error"]["retry_after"] < 1
    idle = server.post("/v1/loop/tick", json={"session": "u"})
    assert (idle.status_code, idle.json()["error"]["state"]) == (409, "IDLE")
    assert [server.post(f"/v1/loop/{tool.name}", json={}).status_code for tool in LOOP] == [400] * 8
    assert server.post("/mcp", json={}, headers={"Origin": "https://elsewhere.example"}).status_code == 403


def test_the_manual_gives_each_tool_with_its_arguments_and_what_it_changes():
    def signature(tool):
        return ", ".join(name + "?" * (not field.is_required()) for name, field in tool.takes.model_fields.items())

    rows = re.findall(r"^\| `(\w+)\((.*?)\)` \|.*\| (\w+) \|$", MANUAL, re.MULTILINE)
    assert rows == [(tool.name, signature(tool), tool.changes) for tool in TOOLS.values()]
    configurations = [json.dumps(json.loads(block)) for block in re.findall(r"```json\n(.*?)```", MANUAL, re.DOTALL)]
    assert len(configurations) == 4 and all('"mcp", "--home"' in one for one in configurations)


def test_each_key_has_its_own_sessions_and_only_an_admin_changes_what_is_shared(configure, serve, goal):
    keys = {name: {"key": name * 8, "role": "admin" if name == "ops" else "ask"} for name in ("ann", "bob", "ops")}
    configure(knowledge={"starter": False}, loop={"overall_cooldown": 0}, server={"keys": keys})
    server = serve()

    async def call(name, mode, tool, /, **arguments):
        async with (
            httpx2.AsyncClient(headers={"Authorization": f"Bearer {name * 8}"}, trust_env=False, timeout=120) as http,
            Client(streamable_http_client(str(server.base_url.join("/mcp")), http_client=http), mode=mode) as client,
        ):
            result = await client.call_tool(tool, arguments)
        return json.loads(result.content[0].text)["error"] if result.is_error else result.structured_content

    async def take_turns(mode):
        trace_id = (await call("ann", mode, "summon", session=mode, goal=goal))["answer"]["trace_id"]
        assert (await call("ann", mode, "tick", session=mode))["ticks"] == 1
        assert (await call("ann", mode, "psych", session=mode, text=goal))["repetition"] > 0
        assert (await call("bob", mode, "psych", session=mode, text=goal))["repetition"] == 0
        assert (await call("bob", mode, "status", session=mode))["goal"] is None
        assert (await call("bob", mode, "snapshot", session=mode))["snapshots"] == []
        assert (await call("bob", mode, "trace", trace_id=trace_id))["code"] == "not_found"
        for tool, arguments in {
            "teach": {"question": f"Who is {mode}?", "answer": "Nobody."},
            "add_document": {"name": mode, "text": "Words."},
            "feedback": {"session": mode, "right": True, "trace_id": trace_id},
        }.items():
            assert (await call("ann", mode, tool, **arguments))["code"] == "forbidden"
            assert "code" not in await call("ops", mode, tool, **arguments)

    def post(name, tool, **arguments):
        headers = {"Authorization": f"Bearer {name * 8}"}
        return server.post(f"/v1/loop/{tool}", json={"session": "auto", **arguments}, headers=headers)

    for mode in GENERATIONS:
        anyio.run(take_turns, mode)
    assert [post(name, "tick").status_code for name in ("ann", "bob", "eve")] == [200, 409, 401]
    assert post("ann", "feedback", right=True).status_code == 403
