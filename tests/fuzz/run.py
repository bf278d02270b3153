"""Fuzz one target with atheris: `python -m tests.fuzz.run TARGET [SECONDS]`. Exits with 1 if anything was found.

Time is processor time, so a busy machine neither shortens the run nor makes an input seem to hang.
"""

import json
import os
import signal
import sys
import tempfile
import time
import traceback
from contextlib import ExitStack
from pathlib import Path
from random import Random

import atheris

HANG_SECONDS = 20  # under instrumentation, which slows the code about tenfold


class Hang(BaseException):
    """Not an `Exception`, so that the guards around plugins let it through."""


def interrupt(*_: object) -> None:
    raise Hang(f"no result in {HANG_SECONDS} s")


def fuzz(name: str, seconds: float, stack: ExitStack) -> None:
    from .inputs import Inputs
    from .targets import TARGETS, workspace

    target, home = TARGETS[name], Path(stack.enter_context(tempfile.TemporaryDirectory()))
    brain, inputs = stack.enter_context(workspace(home)), Inputs(target)
    (corpus := home / "corpus").mkdir()
    for number, seed in enumerate(inputs.seeds):
        (corpus / str(number)).write_bytes(seed.encode())
    for seed in inputs.seeds[:: len(inputs.seeds) // 20 + 1]:  # importing and instrumenting are no hang
        target.run(brain, seed)
    found: set[str] = set()
    runs, end = 0, time.process_time() + seconds

    def mutate(data: bytes, most: int, seed: int) -> bytes:
        if seed % 5 == 0:
            return atheris.Mutate(data[: 3 * target.longest], 3 * target.longest)
        return inputs.mutated(data.decode(errors="ignore"), Random(seed)).encode()[:most]

    def test(data: bytes) -> None:
        nonlocal runs
        runs, text = runs + 1, data.decode(errors="ignore")
        signal.setitimer(signal.ITIMER_PROF, HANG_SECONDS)
        try:
            target.run(brain, text)
        except (Exception, Hang) as error:
            signal.setitimer(signal.ITIMER_PROF, 0)
            report(error, text, found)
        signal.setitimer(signal.ITIMER_PROF, 0)
        if time.process_time() > end:
            print(f"DONE {name}: {runs} inputs in {seconds:g} s, {len(found)} faults", flush=True)
            stack.close()
            os._exit(bool(found))  # libFuzzer never returns, and takes any other way out for a crash

    signal.signal(signal.SIGPROF, interrupt)
    options = ["-max_len=16000", "-timeout=86400", "-report_slow_units=3600", "-rss_limit_mb=4096"]
    atheris.Setup([sys.argv[0], str(corpus), *options], test, custom_mutator=mutate)
    atheris.Fuzz()


def report(error: BaseException, text: str, found: set[str]) -> None:
    """Once for each place, with the input as found.yaml takes it."""
    frames = traceback.extract_tb(error.__traceback__)
    last = [frame for frame in frames if "site-packages" not in frame.filename and frame.name != "interrupt"][-1]
    place = f"{Path(last.filename).name}:{last.lineno} {type(error).__name__}"
    place += f" {str(error).split(': ')[:2]}" if isinstance(error, AssertionError) else ""
    if place not in found:
        found.add(place)
        print(f"FAULT {place} on {json.dumps(text, ensure_ascii=False)}")
        print(*traceback.format_exception(error, limit=-6), sep="", flush=True)


if __name__ == "__main__":
    with atheris.instrument_imports(include=["brain"]), ExitStack() as stack:
        fuzz(sys.argv[1], float(sys.argv[2]) if sys.argv[2:] else 600, stack)
