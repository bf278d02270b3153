"""Starting a server on loopback and loading it, for `speed.py` and `soak.py`. It needs Linux, to read its memory."""

import asyncio
import json
import os
import random
import re
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

from starlette.applications import Starlette
from starlette.responses import JSONResponse
from starlette.routing import Route

MANUALS = Path(__file__).parent / "facts" / "manuals-en"
FACTS = [json.loads(line)["q"] for line in (MANUALS / "cases.jsonl").read_text("utf-8").splitlines()]
HANGS = """
import threading
from brain import Column, hookimpl

class Hangs(Column):
    name, intent, cues = "hangs", "HANGS", ["on call"]

    def answer(self, question, context):
        threading.Event().wait()

@hookimpl
def brain_columns():
    return [Hangs()]
"""


async def _echo(request):
    return JSONResponse(await request.json())


async def _ready(_):
    return JSONResponse({})


echo = Starlette(routes=[Route("/v1/ask", _echo, methods=["POST"]), Route("/readyz", _ready)])


def formula(chance: random.Random) -> str:
    return f"{chance.randint(1, 400)}V {chance.randint(1, 999)}欧姆电流多少"


def mixed(chance: random.Random) -> str:
    arithmetic = f"{chance.randint(2, 999)} * {chance.randint(2, 999)}"
    deduction = "All pumps are machines. Every machine is noisy. Is it true that all pumps are noisy?"
    asked = [formula(chance), arithmetic, "下周三是几号", chance.choice(FACTS), deduction, "who is on call tonight"]
    return chance.choices(asked, [30, 20, 10, 30, 5, 5])[0]


@dataclass
class Load:
    statuses: Counter[int] = field(default_factory=Counter)
    intuition_ms: list[float] = field(default_factory=list)
    megabytes: list[float] = field(default_factory=list)

    @property
    def p99(self) -> float:
        return statistics.quantiles(self.intuition_ms, n=100)[-1]


async def client(port: int, until: float, question: Callable[[], str], load: Load) -> None:
    """HTTP by hand, since a client library would cost more than the echo route does."""
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    while (start := time.perf_counter()) < until:
        body = json.dumps({"question": question()}).encode()
        writer.write(b"POST /v1/ask HTTP/1.1\r\nHost: localhost\r\nContent-Length: %d\r\n\r\n%s" % (len(body), body))
        head = await reader.readuntil(b"\r\n\r\n")
        reply = await reader.readexactly(int(re.search(rb"content-length: (\d+)", head)[1]))
        load.statuses[int(head.split()[1])] += 1
        if b'"route": "intuition"' in reply:
            load.intuition_ms.append(1000 * (time.perf_counter() - start))
    writer.close()


async def run(port: int, pid: int, clients: int, seconds: float, question: Callable[[random.Random], str]) -> Load:
    load, chance, until = Load(), random.Random(0), time.perf_counter() + seconds
    async with asyncio.TaskGroup() as group:
        for _ in range(clients):
            group.create_task(client(port, until, lambda: question(chance), load))
        for _ in range(10):
            await asyncio.sleep(seconds / 10)
            load.megabytes.append(int(Path(f"/proc/{pid}/status").read_text().split("VmRSS:")[1].split()[0]) / 1024)
    return load


@contextmanager
def serving(*command: str, environment: dict[str, str] | None = None) -> Iterator[tuple[int, int]]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    environment = {"BRAIN_MODELS__ENABLED": "false"} | dict(os.environ) | (environment or {})
    arguments = [sys.executable, "-m", *command, "--port", str(port)]
    with subprocess.Popen(arguments, env=environment, stderr=subprocess.DEVNULL) as server:
        try:
            while not is_ready(port):
                assert server.poll() is None, f"{command} ended"
                time.sleep(0.2)
            yield port, server.pid
        finally:
            server.terminate()


def is_ready(port: int) -> bool:
    with suppress(OSError), socket.create_connection(("127.0.0.1", port)) as link:
        link.sendall(b"GET /readyz HTTP/1.1\r\nHost: localhost\r\n\r\n")
        return b" 200 " in link.recv(20)
    return False


def bare() -> AbstractContextManager[tuple[int, int]]:
    return serving("uvicorn", "serving:echo", "--app-dir", str(Path(__file__).parent), "--no-access-log")


@contextmanager
def brain(*, hanging: bool = False) -> Iterator[tuple[int, int]]:
    with tempfile.TemporaryDirectory() as home:
        Path(home, "plugins").mkdir()
        if hanging:
            Path(home, "plugins", "hangs.py").write_text(HANGS)
        add = [sys.executable, "-m", "brain", "add", MANUALS / "corpus", "--no-wait", "--home", home]
        subprocess.run(add, check=True, capture_output=True)
        with serving("brain", "serve", "--home", home) as server:
            yield server


def rate(server: tuple[int, int], seconds: float) -> float:
    asyncio.run(run(*server, 8, 1, formula))
    return asyncio.run(run(*server, 8, seconds, formula)).statuses[200] / seconds
