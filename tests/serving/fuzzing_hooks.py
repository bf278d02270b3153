"""For schemathesis: put things that exist into most requests, or they would end at a 404 or a 400."""

import random
from functools import cache

import httpx
import schemathesis

from brain.mcp.tools import TOOLS

QUESTIONS = ["12V 100欧姆电流多少", "total amount of orders in Oslo", "Who waters the ferns?", "Who tunes the organ?"]


@cache
def listed(server, path):
    return httpx.get(server.rstrip("/") + path, trust_env=False, timeout=120).json()["data"]


@schemathesis.hook
def map_case(context, case):
    chance, path, server = (
        random.Random(ascii([case.body, case.query])),
        case.path,
        case.operation.schema.get_base_url(),
    )
    body, query = (part if isinstance(part, dict) else {} for part in (case.body, case.query))
    if chance.random() < 0.2:
        return case
    if "{id}" in path and (kind := path.split("/")[2]) in ("formulas", "lessons", "traces", "models", "originals"):
        thing = chance.choice(listed(server, "/v1/documents" if kind == "originals" else f"/v1/{kind}"))
        case.path_parameters["id"] = thing["id"]
        if kind == "formulas" and isinstance(body.get("values"), dict):
            names = [quantity["id"] for quantity in thing["quantities"]]
            numbers = [*body["values"].values(), 0, -1, 1, 2.5, 1e-300, 1e100]
            body["values"] = {name: chance.choice(numbers) for name in chance.sample(names, len(names) - 1)}
            body["units"] = {}
            body |= {"over": next(iter(body["values"]), "")} if "over" in body else {}
    if "question" in body and chance.random() < 0.5:
        body["question"] = chance.choice(QUESTIONS)
    if "document" in query:
        query["document"] = "pump.md"
    if "trace_id" in body:
        body["trace_id"] = chance.choice(listed(server, "/v1/traces"))["id"]
    if "session" in body:
        body["session"] = chance.choice(["loop", "talk"])
    if isinstance(body.get("messages"), list):
        body |= {"model": "brain-1"}
        body["messages"].insert(0, {"role": "user", "content": chance.choice(QUESTIONS)})
    if path == "/mcp":
        call = {"name": chance.choice(sorted(TOOLS)), "arguments": body}
        case.body = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": call}
    return case
