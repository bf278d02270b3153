"""Killed at any moment, it loses no tick that it acknowledged. `TEST_KILLS=50` runs it in full."""

import os
import random
import threading
from contextlib import suppress


def test_no_acknowledged_tick_is_lost(configure, launch, goal):
    endless = {"session_cooldown": 0, "overall_cooldown": 0, "max_loop_steps": 10**6, "patience": 10**6}
    configure(knowledge={"starter": False}, loop=endless)
    moments, last = random.Random(8), None
    for kill in range(int(os.environ.get("TEST_KILLS", 2)) + 1):
        wire = launch()
        if last:
            found = wire.call("status", session="s")
            assert found["state"] == "SELFREF_LOOPING"
            assert found["ticks"] - last["ticks"] in (0, 1)  # one more may have been committed and never reported
            snapshots = wire.call("snapshot", session="s")["snapshots"]
            assert last["snapshot"] in [one["id"] for one in snapshots[:2]]
            assert snapshots[0]["ticks"] == snapshots[0]["overall"]["ticks"] == found["ticks"]
            assert (
                wire.call("trace", trace_id=last["answer"]["trace_id"])["answer"]["status"] == last["answer"]["status"]
            )
            if kill % 2:
                recovered = wire.call("recover", session="s")
                assert [recovered[key] for key in ("state", "ticks", "baseline")] == [
                    "IDLE",
                    found["ticks"],
                    found["baseline"],
                ]
        if not last or kill % 2:
            wire.call("summon", session="s", goal=goal)
        last = wire.call("tick", session="s", error=1)
        threading.Timer(moments.uniform(0, 0.4), wire.process.kill).start()
        with suppress(EOFError, OSError):
            while True:
                last = wire.call("tick", session="s", error=1)
        assert wire.process.wait() != 0
