"""Counts and times, for Prometheus. No label holds anything that a caller wrote."""

import os
from collections.abc import Mapping
from functools import cache
from typing import Any

from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, Counter, Histogram, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 20)


class Metrics:
    def __init__(self) -> None:
        self._registry = registry = CollectorRegistry()
        requests = Counter("brain_http_requests", "HTTP requests", ["path", "status"], registry=registry)
        attempts = Counter("brain_column_attempts", "Turns of columns", ["column", "outcome"], registry=registry)
        labels = ["route", "column", "status"]
        answers = Histogram("brain_answer_seconds", "Time to answer", labels, buckets=SECONDS, registry=registry)
        self.requests = cache(requests.labels)
        self._attempts = cache(attempts.labels)
        self._answers = cache(answers.labels)

    def observe(self, trace: Mapping[str, Any]) -> None:
        answer = trace["answer"]
        self._answers(answer["route"], answer["column"] or "none", answer["status"]).observe(answer["elapsed_ms"] / 1e3)
        for event in trace["events"]:
            if event["stage"] == "dispatch" and event["event"] == "column":
                self._attempts(event["details"]["column"], event["details"]["outcome"]).inc()

    def show(self, _: Request) -> Response:
        registry = self._registry
        if "PROMETHEUS_MULTIPROC_DIR" in os.environ:  # several workers, whose counts are in that folder
            MultiProcessCollector(registry := CollectorRegistry())  # type: ignore[no-untyped-call]
        return Response(generate_latest(registry), media_type=CONTENT_TYPE_LATEST)


class Counting:
    def __init__(self, app: ASGIApp, metrics: Metrics) -> None:
        self._app = app
        self._metrics = metrics

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        status = 500

        async def watch(message: Message) -> None:
            nonlocal status
            status = message.get("status", status)
            await send(message)

        try:
            await self._app(scope, receive, watch)
        finally:
            if scope["type"] == "http":
                self._metrics.requests(getattr(scope.get("route"), "path", "none"), status).inc()
