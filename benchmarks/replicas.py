"""Bytes per passage, speed, and the lag between two replicas, on PostgreSQL and OpenSearch.

    python benchmarks/replicas.py postgresql://brain@127.0.0.1/empty http://127.0.0.1:9200 --passages 100000

It fills the database, which must be empty, and an index. The corpus is that of retrieval.py. The vectors are random
mixtures of 16 topics, in the 384 dimensions of the default embedder.
"""

import argparse
import json
import re
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import fmean, median

import httpx
import numpy as np
import retrieval

from brain import Brain
from brain.core.workspace import Workspace
from brain.knowledge.neighbours import SharedNeighbours, pack
from brain.migration import migrate
from brain.store.vectors import VectorTable

ROUNDS = 10
LAG_SECONDS = 1  # the target


def configured(home: Path, **sections: object) -> Path:
    home.mkdir(exist_ok=True)
    (home / "config.yaml").write_text(json.dumps({"brain": 1, "models": {"enabled": False}, **sections}))
    return home


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def on_disk(folder: Path, pattern: str) -> int:
    return sum(file.stat().st_size for file in folder.glob(pattern))


def in_postgres(brain: Brain, size: str) -> int:
    with brain.knowledge.store.read() as connection:
        return int(connection.exec_driver_sql(f"SELECT {size}").scalar_one())


def answers(name: str, brain: Brain, passages: int) -> None:
    def ask(question: str) -> None:
        found.append(cases[question] in [source.document for source in brain.ask(question).sources])

    cases, found = dict(retrieval.questions(passages)), []
    brain.ask("有没有这个东西")
    figures = retrieval.timed(ask, list(cases)) | {"found %": 100 * fmean(found)}
    sums = retrieval.timed(brain.ask, [f"{n}*7" for n in range(300)])
    print(f"{name:22}", *(f"{label} {figure:.1f} " for label, figure in figures.items()), end="")
    print(f"| a sum: p50 ms {sums['p50 ms']:.2f}  mean CPU ms {sums['mean CPU ms']:.2f}", flush=True)


def vectors(brain: Brain, count: int) -> None:
    chance, table = np.random.default_rng(0), VectorTable(brain.knowledge.store, "random")
    points = chance.normal(size=(count + 50, 16)) @ chance.normal(size=(16, 384))
    points /= np.linalg.norm(points, axis=1, keepdims=True)
    genes = np.array(table.awaiting(count))
    for at in range(0, count, 2000):
        table.put({int(gene): pack(point) for gene, point in zip(genes[at : at + 2000], points[at:], strict=False)})
    neighbours, recalls, times = SharedNeighbours(Path(), table), [], []
    linking = seconds(lambda: neighbours.link(1, threading.Event()))
    for point in points[count:]:
        start, found = time.perf_counter(), neighbours.nearest(point, 10, 0)
        times.append(time.perf_counter() - start)
        recalls.append(len({*found} & {*genes[np.argsort(-points[:count] @ point)[:10]].tolist()}) / 10)
    rows, graph = (in_postgres(brain, f"pg_{part}_size('vectors')") / count for part in ("table", "indexes"))
    print(f"pgvector: {rows:.0f} bytes a vector and {graph:.0f} of indexes; {count / linking:,.0f} linked a second;")
    print(f"  recall@10 {fmean(recalls):.1%} in {1000 * median(times):.1f} ms", flush=True)


@contextmanager
def serving(home: Path) -> Iterator[httpx.Client]:
    command = [sys.executable, "-m", "brain", "serve", "--port", "0", "--home", str(home)]
    with (log := home / "log").open("w") as output, subprocess.Popen(command, stderr=output) as server:
        try:
            while not (address := re.search(r'http://[^"]+(?="})', log.read_text())) and server.poll() is None:
                time.sleep(0.1)
            assert address, log.read_text()
            with httpx.Client(base_url=address[0], timeout=60, trust_env=False) as client:
                while not client.get("/readyz").is_success:
                    time.sleep(0.1)
                yield client
        finally:
            server.terminate()


def lag(name: str, one: httpx.Client, other: httpx.Client) -> bool:
    """From one replica's acknowledgement to the end of the other's first reply that shows it."""

    def until(kind: str, change: httpx.Response, shows: Callable[[], bool]) -> None:
        change.raise_for_status()
        start = time.perf_counter()
        while not shows() and time.perf_counter() < start + 30:
            time.sleep(0.01)
        lags.setdefault(kind, []).append(time.perf_counter() - start)

    def says(question: str, words: str, *, no_more: bool = False) -> Callable[[], bool]:
        return lambda: (words in other.post("/v1/ask", json={"question": question}).json()["answer"]) != no_more

    def deadline_is(value: int) -> Callable[[], bool]:
        return lambda: other.get("/v1/config").json()["values"]["thinking"]["deadline"] == value

    lags: dict[str, list[float]] = {}
    for n in range(1000, 1000 + ROUNDS):
        fired, keeper = "At how many degrees is the kiln fired?", f"Who keeps gate {n} of {name}?"
        file = {"file": ("kiln.txt", f"The kiln is fired at {n} degrees.".encode())}
        until("added", one.post("/v1/documents", files=file), says(fired, str(n)))
        until("removed", one.delete("/v1/documents/kiln.txt"), says(fired, str(n), no_more=True))
        until(
            "taught",
            one.post("/v1/learn_response", json={"question": keeper, "answer": f"W{n}"}),
            says(keeper, f"W{n}"),
        )
    for n in range(21, 24):
        until("set", one.post("/v1/config", json={"thinking.deadline": n}), deadline_is(n))
    print(f"lag, {name}:", *(f"{kind} {median(each):.3f} s (worst {max(each):.3f})" for kind, each in lags.items()))
    return all(max(each) <= LAG_SECONDS for kind, each in lags.items() if kind != "set")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("store")
    parser.add_argument("index")
    parser.add_argument("--passages", type=int, default=100_000)
    parser.add_argument("--vectors", type=int, default=30_000, help="at most as many as there are passages")
    options = parser.parse_args()
    size, store = options.passages, {"url": options.store, "timeout": 60}
    backends = {
        "tantivy": {"store": store},
        "OpenSearch": {"store": store, "index": {"url": options.index, "shards": 2}},
    }
    print(f"{size:,} passages of {fmean(len(retrieval.text(n).encode()) for n in range(2000)):.0f} bytes")
    with tempfile.TemporaryDirectory() as scratch:
        retrieval.build(home := configured(Path(scratch, "a")), size)
        for name, pattern in (("SQLite", "brain.sqlite"), ("tantivy", "keywords/*")):
            print(f"{name}: {on_disk(home / 'data', pattern) / size:.0f} bytes a passage")
        with Brain.open(home) as brain:
            answers("SQLite, tantivy", brain, size)
        moving = seconds(lambda: migrate(Workspace(configured(home, store=store)), lambda *_: None))
        print(f"brain migrate: {size / moving:,.0f} passages a second")
        for name, sections in backends.items():
            with Brain.open(configured(home, **sections)) as brain:
                print(f"{name}: {size / seconds(brain.knowledge.catch_up):,.0f} indexed a second")
                answers(f"PostgreSQL, {name}", brain, size)
        with Brain.open(home) as brain:
            tables = " + ".join(f"pg_total_relation_size('{name}')" for name in ("genes", "documents", "changes"))
            print(f"PostgreSQL: {in_postgres(brain, tables) / size:.0f} bytes a passage")
            stats = httpx.get(f"{options.index}/brain-{brain.knowledge.store.identity}-*/_stats/store", trust_env=False)
            print(
                f"OpenSearch: {stats.json()['_all']['primaries']['store']['size_in_bytes'] / size:.0f} bytes a passage"
            )
            vectors(brain, min(size, options.vectors))
        met = []
        for name, sections in backends.items():
            with serving(configured(home, **sections)) as a, serving(configured(Path(scratch, "b"), **sections)) as b:
                met.append(lag(name, a, b))
    sys.exit(0 if all(met) else 1)


if __name__ == "__main__":
    main()
