"""64 clients on mixed questions, first without a column that hangs and then with it. It needs Linux.

    python benchmarks/soak.py [SECONDS]

It exits with 1 if a request failed, memory did not stay flat, or the hanging column held up the intuition route.
"""

import argparse
import asyncio
import sys

from serving import Load, brain, mixed, run

CLIENTS = 64
WARMING = 30  # seconds of the same load beforehand, in which threads start and caches fill
MOST_GROWTH = 1.1
MOST_DELAY = 3


def soak(seconds: float, *, hanging: bool) -> tuple[Load, bool]:
    with brain(hanging=hanging) as server:
        warming = asyncio.run(run(*server, CLIENTS, WARMING, mixed))
        load = asyncio.run(run(*server, CLIENTS, seconds, mixed))
    statuses, growth = warming.statuses + load.statuses, max(load.megabytes) / warming.megabytes[-1]
    print(f"{'with' if hanging else 'without'} the hanging column: statuses {dict(statuses)}")
    print(f"  intuition p99 {load.p99:.0f} ms")
    print("  MB while warming", *map(round, warming.megabytes), "and then", *map(round, load.megabytes))
    print(f"  the most is {growth:.2f} times that after warming (at most {MOST_GROWTH})", flush=True)
    return load, set(statuses) == {200} and growth <= MOST_GROWTH


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("seconds", type=float, nargs="?", default=600, metavar="SECONDS")
    seconds = parser.parse_args().seconds
    (calm, calm_held), (troubled, troubled_held) = (soak(seconds, hanging=hanging) for hanging in (False, True))
    delay = troubled.p99 / calm.p99
    print(f"p99 with the hanging column is {delay:.2f} times that without (at most {MOST_DELAY})")
    sys.exit(not (calm_held and troubled_held and delay <= MOST_DELAY))


if __name__ == "__main__":
    main()
