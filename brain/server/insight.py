"""Looking in: what the brain was asked, what it did not know, how its concepts link, and the state of its plugins."""

import sys
from collections import defaultdict
from collections.abc import Sequence
from itertools import islice
from typing import Any

from pydantic import Field
from sqlalchemy import select
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from brain.core.caller import CALLER
from brain.core.question import Language
from brain.engine import Brain
from brain.knowledge.gaps import commonest_gaps
from brain.server.fields import Fields
from brain.server.replies import reply
from brain.store.tables import traces

MEASURED = 500  # the newest traces, over which columns are timed; being stored, they cover every process
SUGGESTED = 12  # concepts
SUMMARY = ("status", "answer", "column", "route", "confidence", "elapsed_ms")


class Newest(Fields):
    limit: int = Field(30, ge=1, le=200)


class Around(Fields):
    q: str = Field("", max_length=200, description="A concept, in either language.")
    depth: int = Field(1, ge=1, le=4, description="How many edges away to look.")
    limit: int = Field(40, ge=1, le=500, description="The most edges.")
    language: Language = Field("en", description="That of the suggestions.")


def caller(_: Request) -> Response:
    return reply(vars(CALLER.get()))


def concepts(request: Request) -> Response:
    from brain.knowledge.concepts.graph import Graph

    asked, graph = Around.of(request), request.state.brain.assembly.once(Graph)
    found = graph.neighbourhood(asked.q, asked.depth, asked.limit) if asked.q.strip() else {"nodes": [], "edges": []}
    hubs = sorted(graph.declared.concepts, key=lambda concept: -len(graph.declared.around(concept)))[:SUGGESTED]
    return reply({"truncated": False, **found, "suggestions": [concept.name(asked.language) for concept in hubs]})


def recent(request: Request) -> Response:
    found = _newest(request.state.brain, Newest.of(request).limit)
    summaries = [
        {"id": trace["id"], "at": at, "question": trace["request"]["question"]}
        | {field: trace["answer"][field] for field in SUMMARY}
        for at, trace in found
    ]
    return reply({"data": summaries})


def gaps(request: Request) -> Response:
    """Without those that have been taught since."""
    brain: Brain = request.state.brain
    found = commonest_gaps(brain.knowledge.store, sys.maxsize)
    untaught = (gap for gap in found if not brain.learning.has_lesson(gap.questions[0]))
    return reply({"data": list(map(vars, islice(untaught, Newest.of(request).limit)))})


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
    """Those that the caller may read."""
    newest, asker = select(traces.c.at, traces.c.trace).order_by(traces.c.id.desc()).limit(limit), CALLER.get()
    if not asker.admin:
        newest = newest.where(traces.c.trace["caller"].as_string() == asker.name)
    with brain.knowledge.store.read() as connection:
        return connection.execute(newest).all()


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


ROUTES = [
    Route("/v1/me", caller),
    Route("/v1/concepts", concepts),
    Route("/v1/traces", recent),
    Route("/v1/gaps", gaps),
    Route("/v1/plugins", plugins),
]
PATHS = {
    "/v1/me": {"get": {"summary": "The name of the caller's key, and whether it may administer"}},
    "/v1/concepts": {"get": {"summary": "The concept graph around a term", "parameters": Around.parameters()}},
    "/v1/traces": {"get": {"summary": "The newest traces, in brief", "parameters": Newest.parameters()}},
    "/v1/gaps": {"get": {"summary": "What is asked most and not known", "parameters": Newest.parameters()}},
    "/v1/plugins": {"get": {"summary": "The plugins, their problems, and each column's breaker and latency"}},
}
