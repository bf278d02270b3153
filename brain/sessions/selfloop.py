"""The self loop: ThinkLoop, stepped by a caller, behind a state machine and three guards."""

import math
import time
from typing import TYPE_CHECKING

from brain.core.errors import InputError
from brain.core.request import Request
from brain.core.settings import Loop
from brain.sessions import calibrations, guards, rounds, strain
from brain.sessions.ledger import Ledger, Own, Shared
from brain.sessions.moves import ALLOWED, Recover, Refusal, Summon, Tick, Verdict
from brain.sessions.narrowing import THINKER, without
from brain.sessions.reports import Adapted, Barrier, Guards, Snapshots, Status, Summoned, Ticked
from brain.store.database import Store

if TYPE_CHECKING:
    from brain.engine import Brain


class SelfLoop:
    """A move thinks outside any lock, and then commits only if it is still the next move."""

    def __init__(self, brain: "Brain", store: Store) -> None:
        self._brain = brain
        self._ledger = Ledger(store)

    @property
    def _settings(self) -> Loop:
        return self._brain.assembly.config.settings.loop

    def summon(self, move: Summon) -> Summoned:
        settings = self._settings
        self._admit_summon(*self._ledger.read(move.session))
        request = Request.checked({"question": move.goal, "session": move.session})
        answer, _ = self._brain.answer(request, without([THINKER]))
        first = self._brain.trace(answer.trace_id)  # which also stores it, before a snapshot names it
        intensity = calibrations.intensity(answer, self._brain.assembly) if move.intensity is None else move.intensity
        looping = intensity >= settings.summon_threshold
        with self._ledger.change(move.session) as change:
            self._admit_summon(change.shared, change.own)
            now = time.time()
            change.shared = change.shared.but(summons=change.shared.summons + 1, summoned_at=now)
            change.own = own = _without_goal(change.own).but(
                state="SUMMONED" if looping else "IDLE",
                goal=move.goal,
                thought=rounds.beginning(first) if looping else {},
                trace_id=answer.trace_id,
                summoned_at=now,
                moved_at=now,
            )
            snapshot = change.snapshot("summon", settings)
            change.forget_others(settings.keep_sessions, self._brain.assembly.config.settings.traces.keep_days)
        return Summoned(
            state=own.state,
            allowed=ALLOWED[own.state],
            looping=looping,
            intensity=intensity,
            threshold=settings.summon_threshold,
            answer=answer,
            snapshot=snapshot,
        )

    def tick(self, move: Tick) -> Ticked:
        while not (ticked := self._try_tick(move)):
            pass  # another call moved the session meanwhile, so this one goes on from there
        return ticked

    def feedback(self, move: Verdict) -> Adapted:
        trace_id = move.trace_id or self._last_answer(move.session)
        judged, settings = self._brain.feedback(trace_id, move.right, move.correction), self._settings
        with self._ledger.change(move.session) as change:
            before = change.shared
            if judged.counted:
                lean = guards.next_lean(before.lean, move.right, settings)
                change.shared = before.but(lean=lean, verdicts=before.verdicts + 1)
        return Adapted(
            trace_id=trace_id,
            cross_gain=guards.cross_gain(change.shared.lean, settings),
            cross_gain_before=guards.cross_gain(before.lean, settings),
            learning=judged,
        )

    def barrier(self, session: str, text: str | None = None) -> Barrier:
        """With `text`, as it will be once that has been asked."""
        now, said = time.time(), self._ledger.said(session)
        said += [strain.Said(now, text)] if text else []
        return strain.barrier(said, now, self._brain.assembly.config.settings.strain)

    def status(self, session: str) -> Status:
        (shared, own), settings = self._ledger.read(session), self._settings
        session_wait, overall_wait = self._waits(shared, own)
        return Status(
            state=own.state,
            allowed=ALLOWED[own.state],
            goal=own.goal,
            ended=own.ended,
            ticks=own.ticks,
            d1_history=own.d1s,
            baseline=own.baseline,
            trace_id=own.trace_id,
            threshold=settings.summon_threshold,
            calibration=calibrations.load(self._brain.assembly),
            cross_gain=guards.cross_gain(shared.lean, settings),
            guards=Guards(
                session_wait=session_wait,
                overall_wait=overall_wait,
                gamma=self._reach(own),
                pressure=own.pressure,
                rounds_left=0 if own.state == "IDLE" else max(1, settings.max_loop_steps - len(own.d1s)),
            ),
            psych=self.barrier(session),
        )

    def reset(self, session: str) -> Status:
        """The limiter and the cool-down stay as they are, or a reset would be a way round them."""
        with self._ledger.change(session) as change:
            change.own = _without_goal(change.own).but(ticks=0)
        return self.status(session)

    def snapshots(self, session: str) -> Snapshots:
        return Snapshots(self._ledger.snapshots(session))

    def recover(self, move: Recover) -> Status:
        with self._ledger.change(move.session) as change:
            kept = [one for one in self._ledger.snapshots(move.session) if move.snapshot in (None, one.id)]
            if not kept:
                raise InputError("this session has no such snapshot; see `snapshot`", "snapshot", "not_found")
            change.own = _without_goal(change.own).but(ticks=kept[0].ticks, baseline=kept[0].baseline)
        return self.status(move.session)

    def _try_tick(self, move: Tick) -> Ticked | None:
        (shared, seen), settings, error = self._ledger.read(move.session), self._settings, move.error or 0.0
        _require("tick", seen)
        rapid = guards.haste(time.time() - seen.moved_at, settings.calm_after) if seen.d1s else 0.0
        pressure = min(1.0, rapid + guards.growth(seen.d1, seen.baseline, error, seen.error))
        reach, gain = guards.limited(self._reach(seen), pressure, settings), guards.cross_gain(shared.lean, settings)
        done = rounds.run(self._brain, seen.thought, move.drive, reach, gain)
        d1s = [*seen.d1s, done.d1]
        ended = guards.ending(d1s, error, done.answer.status == "answered", settings)
        with self._ledger.change(move.session) as change:
            if change.own != seen:
                return None
            change.shared = change.shared.but(ticks=change.shared.ticks + 1)
            change.own = own = seen.but(
                state="IDLE" if ended else "SELFREF_LOOPING",
                ticks=seen.ticks + 1,
                baseline=guards.next_baseline(seen.baseline, done.d1, settings),
                reach=reach,
                pressure=pressure,
                error=error,
                moved_at=time.time(),
                trace_id=done.answer.trace_id,
                d1s=d1s,
                ended=ended,
                thought={} if ended else done.thought,
            )
            snapshot = change.snapshot("tick", settings)
            if ended and done.answer.status == "answered":
                change.conclude(seen.thought["goal"], done.answer)
        return Ticked(
            state=own.state,
            allowed=ALLOWED[own.state],
            ended=ended,
            round=len(d1s),
            ticks=own.ticks,
            d1=done.d1,
            d1_source=done.d1_source,
            uncovered=done.uncovered,
            leads=done.leads,
            evidence=done.evidence,
            passages=done.passages,
            answer=done.answer,
            gamma=reach,
            cross_gain=gain,
            snapshot=snapshot,
        )

    def _last_answer(self, session: str) -> str:
        """After a later `ask` it is unclear which is meant, and a correction must not land on the wrong answer."""
        _, own = self._ledger.read(session)
        if not own.trace_id or any(said.at > own.moved_at for said in self._ledger.said(session)):
            raise InputError(
                "trace_id: name the answer, as the last was no summon or tick", "trace_id", "missing_field"
            )
        return own.trace_id

    def _reach(self, own: Own) -> float:
        settings = self._brain.assembly.config.settings
        return min(settings.loop.max_reach, settings.reasoning.reach if own.reach is None else own.reach)

    def _waits(self, shared: Shared, own: Own) -> tuple[float, float]:
        """Rounded up, so that a caller who waits that long is let in."""
        settings, now = self._settings, time.time()
        mine = guards.wait(own.summoned_at, settings.session_cooldown, now)
        everyones = guards.wait(shared.summoned_at, settings.overall_cooldown, now)
        return math.ceil(mine * 1000) / 1000, math.ceil(everyones * 1000) / 1000

    def _admit_summon(self, shared: Shared, own: Own) -> None:
        mine, everyones = self._waits(shared, own)
        if wait := max(mine, everyones):
            cooldown = "session" if mine >= everyones else "overall"
            cause = f"summoned too soon: the {cooldown} cool-down has {wait} s left"
            raise Refusal(cause, "too_frequent", own.state, retry_after=wait, cooldown=cooldown)
        _require("summon", own)


def _require(move: str, own: Own) -> None:
    if move not in ALLOWED[own.state]:
        raise Refusal(f"`{move}` is not possible now", "illegal_move", own.state)


def _without_goal(own: Own) -> Own:
    return own.but(state="IDLE", goal=None, d1s=[], ended=None, error=0.0, thought={})
