"""How long after the launch of `brain mcp` a client has the tool list, and then a first answer.

python benchmarks/mcp_launch.py
"""

import os
import sys
import tempfile
import time
from statistics import median

import anyio
from mcp import Client, StdioServerParameters

LAUNCHES = 7


async def launch(home: str, mode: str) -> tuple[float, float]:
    target = StdioServerParameters(
        command=sys.executable, args=["-m", "brain", "mcp", "--home", home], env={**os.environ}
    )
    began = time.perf_counter()
    async with Client(target, mode=mode) as client:
        await client.list_tools()
        listed = time.perf_counter() - began
        await client.call_tool("ask", {"question": "12V 100欧姆电流多少"})
        return listed, time.perf_counter() - began


if __name__ == "__main__":
    for mode in ("auto", "legacy"):
        with tempfile.TemporaryDirectory() as home:
            listed, answered = zip(*(anyio.run(launch, home, mode) for _ in range(LAUNCHES)), strict=True)
        print(f"{mode}: tools in {median(listed):.2f} s (worst {max(listed):.2f}), answer in {median(answered):.2f} s")
