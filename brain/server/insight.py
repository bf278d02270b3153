"""How the brain is doing: what it was asked, what it did not know, and the state of its plugins."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from pydantic import Field
from sqlalchemy import select
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from brain.engine import Brain
from brain.knowledge.gaps import commonest_gaps
from brain.server.fields import Fields
from brain.server.replies import reply
from brain.store.tables import traces

MEASURED = 500  # the newest traces, over which columns are timed; being stored, they cover every process
SUMMARY = ("status", "answer", "column", "route", "confidence", "elapsed_ms")


class Newest(Fields):
    limit: int = Field(30, ge=1, le=200)


def recent(request: Request) -> Response:
    found = _newest(request.state.brain, Newest.of(request).limit)
    summaries = [
        {"id": trace["id"], "at": at, "question": trace["request"]["question"]}
        | {field: trace["answer"][field] for field in SUMMARY}
        for at, trace in found
    ]
    return reply({"data": summaries})


def gaps(request: Request) -> Response:
    return reply(
        {"data": list(map(vars, commonest_gaps(request.state.brain.knowledge.store, Newest.of(request).limit)))}
    )


def plugins(request: Request) -> Response:
    brain: Brain = request.state.brain
    registry, problems = brain.assembly.registry, brain.problems()
    loaded = [
        {
            "name": name,
            "state": "faulty" if any(problem.file == plugin.source.origin for problem in problems) else "loaded",
            "hooks": registry.hooks_of(name),
        }
        for name, plugin in registry.plugins.items()
    ]
    disabled = [{"name": name, "state": "disabled", "hooks": []} for name in brain.disabled]
    attempts: dict[str, list[dict[str, Any]]] = defaultdict(list)
    for _, trace in _newest(brain, MEASURED):
        for event in trace["events"]:
            if (event["stage"], event["event"]) == ("dispatch", "column"):
                attempts[event["details"]["column"]].append(event["details"])
    columns = [
        {
            "name": name,
            "intent": lane.column.intent,
            "isolation": lane.rules.isolation,
            "breaker": "open" if lane.breaker.is_open else "closed",
            **_measured(attempts[name]),
        }
        for name, lane in brain.assembly.lanes.items()
    ]
    return reply({"plugins": loaded + disabled, "columns": columns, "problems": list(map(vars, problems))})


def _newest(brain: Brain, limit: int) -> Sequence[Any]:
    with brain.knowledge.store.read() as connection:
        return connection.execute(select(traces.c.at, traces.c.trace).order_by(traces.c.id.desc()).limit(limit)).all()


def _measured(attempts: Sequence[dict[str, Any]]) -> dict[str, Any]:
    times = sorted(attempt["ms"] for attempt in attempts)
    causes = [attempt["cause"] for attempt in attempts if "cause" in attempt]
    return {
        "calls": len(attempts),
        "proposed": sum(attempt["outcome"] == "proposed" for attempt in attempts),
        "failures": len(causes),
        "last_error": next(iter(causes), None),
        **{f"p{share}_ms": times[len(times) * share // 100] if times else None for share in (50, 95)},
    }


ROUTES = [Route("/v1/traces", recent), Route("/v1/gaps", gaps), Route("/v1/plugins", plugins)]
PATHS = {
    "/v1/traces": {"get": {"summary": "The newest traces, in brief", "parameters": Newest.parameters()}},
    "/v1/gaps": {"get": {"summary": "What is asked most and not known", "parameters": Newest.parameters()}},
    "/v1/plugins": {"get": {"summary": "The plugins, their problems, and each column's breaker and latency"}},
}
