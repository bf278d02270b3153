"""The server's log: a line of JSON for each event, or of text when a person is watching."""

import json
import logging
import sys
from collections.abc import Mapping
from datetime import UTC, datetime
from typing import Any

from brain.core.settings import Server

ANSWER = ("trace_id", "status", "route", "column", "confidence", "elapsed_ms")
log = logging.getLogger("brain")


class _Json(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "message": record.getMessage(),
            **getattr(record, "fields", {}),
        }
        if record.exc_info:
            line["exception"] = self.formatException(record.exc_info)
        return json.dumps(line)


class _Text(logging.Formatter):
    def formatMessage(self, record: logging.LogRecord) -> str:
        fields = (f"{name}={value!r}" for name, value in getattr(record, "fields", {}).items() if value is not None)
        return " ".join(["brain:", record.message, *fields])


def configure() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Text() if sys.stderr.isatty() else _Json())
    logging.basicConfig(handlers=[handler], force=True)
    logging.captureWarnings(True)
    logging.logThreads = logging.logProcesses = logging.logMultiprocessing = False  # each answer would pay for them
    log.setLevel(logging.INFO)


def answered(trace: Mapping[str, Any], settings: Server) -> None:
    fields = {name: trace["answer"][name] for name in ANSWER} | {"caller": trace["caller"]}
    if settings.log_questions:
        fields["question"] = trace["request"]["question"]
    log.info("asked", extra={"fields": fields})
