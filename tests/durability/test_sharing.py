"""The command line, an MCP process and several workers write to one workspace at once; a worker is then killed."""

import json
import os
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the workers are found in /proc")


def note(name):
    return f"The room of team {name} is behind door D{name}."


def workers(server):
    children = Path(f"/proc/{server.process.pid}/task/{server.process.pid}/children").read_text().split()
    return {int(pid) for pid in children if b"spawn_main" in Path(f"/proc/{pid}/cmdline").read_bytes()}


def test_each_sees_what_all_have_written(home, configure, serve, cli):
    configure(knowledge={"starter": False}, dispatch={"timeout": 120}, thinking={"deadline": 120})
    server = serve("--workers", "2")
    server.headers["Connection"] = "close"  # so that either worker may get the next request
    agent = subprocess.Popen([sys.executable, "-m", "brain", "mcp", "--home", home], stdin=-1, stdout=-1, text=True)

    def send(**message):
        print(json.dumps({"jsonrpc": "2.0", **message}), file=agent.stdin, flush=True)
        return json.loads(agent.stdout.readline())["result"] if "id" in message else None

    def call(tool, /, **arguments):
        return send(id=1, method="tools/call", params={"name": tool, "arguments": arguments})["structuredContent"]

    def by_command(name):
        (file := home.parent / f"{name}.txt").write_text(note(name))
        assert cli("add", file).returncode == cli("teach", f"Who keeps key {name}?", name).returncode == 0

    def by_mcp(name):
        call("add_document", name=name, text=note(name))
        call("teach", question=f"Who keeps key {name}?", answer=name)

    def by_http(name):
        server.post("/v1/documents", files={"file": (f"{name}.txt", note(name))}).raise_for_status()
        server.post(
            "/v1/learn_response", json={"question": f"Who keeps key {name}?", "answer": name}
        ).raise_for_status()

    def keep_writing(write, letter):
        names = []
        while not (names and command.done()):
            write(name := f"{letter}{len(names) + 10}")
            names.append(name)
            time.sleep(0.1)
        return names

    with agent, ThreadPoolExecutor(4) as pool:
        client = {"name": "test", "version": "1"}
        send(
            id=0,
            method="initialize",
            params={"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": client},
        )
        send(method="notifications/initialized")
        command = pool.submit(by_command, "C10")
        writers = [pool.submit(keep_writing, *one) for one in ((by_mcp, "M"), (by_http, "H"), (by_http, "K"))]
        command.result()
        written = [["C10"], *(writer.result() for writer in writers)]

        before = workers(server)
        os.kill(min(before), signal.SIGKILL)
        assert len(server.get("/v1/documents").json()["data"]) == sum(map(len, written))
        assert len(server.get("/v1/lessons").json()["data"]) == sum(map(len, written))
        for *_, name in written:
            for question in (f"Which door is the room of team {name} behind?", f"Who keeps key {name}?"):
                assert name in call("ask", question=question)["answer"]
                answers = [server.post("/v1/ask", json={"question": question}).json() for _ in range(3)]
                assert all(answer["status"] == "answered" and name in answer["answer"] for answer in answers)
    deadline = time.monotonic() + 60
    while not workers(server) - before:
        assert time.monotonic() < deadline, "the killed worker was not replaced"
        time.sleep(0.1)
