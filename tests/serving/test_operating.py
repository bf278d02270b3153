"""Limits, batches, logs, metrics, workers and shutdown."""

import json
import time
from concurrent.futures import ThreadPoolExecutor

from prometheus_client.parser import text_string_to_metric_families

HELD = """
import pathlib, time
from brain import *

class Held(Column):
    name, intent, cues = "held", "HELD", ["hold on"]

    def answer(self, question, context):
        folder = context.assembly.workspace.root
        (folder / "entered").touch()
        while not (folder / "go").exists():
            time.sleep(0.01)
        return Candidate("let go", 1.0)

@hookimpl
def brain_columns():
    return [Held()]
"""


def hold(home, client, pool):
    """A request that is in the server until the file `go` is made."""
    held = pool.submit(client.post, "/v1/ask", json={"question": "hold on"})
    while not (home / "entered").exists():
        assert not held.done(), held.result().text
        time.sleep(0.01)
    return held


def sample(client, name, **labels):
    samples = (one for family in text_string_to_metric_families(client.get("/metrics").text) for one in family.samples)
    return sum(one.value for one in samples if one.name == name and labels.items() <= one.labels.items())


def test_a_batch_is_answered_in_order_counted_and_logged(home, configure, serve):
    client = serve()
    questions = ["12V 100欧姆电流多少", "那电压改成24V呢"]
    requests = [{"question": question, "session": "s"} for question in questions]
    answers = client.post("/v1/ask/batch", json={"requests": requests}).json()["answers"]
    assert [answer["value"]["number"] for answer in answers] == [0.12, 0.24]
    faulty = client.post("/v1/ask/batch", json={"requests": [*requests, {"question": ""}]})
    assert faulty.json()["error"]["param"] == "requests[2].question"
    assert client.post("/v1/ask/batch", json={"requests": requests * 51}).status_code == 400

    assert sample(client, "brain_answer_seconds_count", column="formula", status="answered") == 2
    assert sample(client, "brain_answer_seconds_count", route=answers[0]["route"]) >= 1
    assert sample(client, "brain_column_attempts_total", column="formula", outcome="proposed") == 2
    assert sample(client, "brain_http_requests_total", path="/v1/ask/batch", status="400") == 2

    client.post("/v1/config", json={"server.log_questions": True})
    answers.append(client.post("/v1/ask", json={"question": '"1+1"\n'}).json())
    lines = [json.loads(line) for line in (home.parent / "server.log").read_text("utf-8").splitlines()]
    asked = [line for line in lines if line["message"] == "asked"]
    assert [line["trace_id"] for line in asked] == [answer["trace_id"] for answer in answers]
    assert [line.get("question") for line in asked] == [None, None, '"1+1"']


def test_too_many_requests_are_told_when_to_come_back(home, configure, serve):
    (home / "plugins" / "held.py").write_text(HELD)
    configure(server={"queue": 1, "rate_limit": 5}, columns={"held": {"timeout": 60}}, thinking={"deadline": 60})
    client, one = serve(), {"question": "1+1"}
    with ThreadPoolExecutor() as pool:
        held = hold(home, client, pool)
        full, alive = client.post("/v1/ask", json=one), client.get("/healthz")
        (home / "go").touch()
    assert (full.status_code, full.headers["Retry-After"], alive.status_code) == (503, "1", 200)
    assert held.result().status_code == 200
    assert client.post("/v1/ask/batch", json={"requests": [one] * 4}).status_code == 200
    limited = client.post("/v1/ask", json=one)
    assert (limited.status_code, 1 <= int(limited.headers["Retry-After"]) <= 60) == (429, True)


def test_workers_share_everything_and_finish_what_they_began(home, configure, serve, open_brain):
    (home / "plugins" / "held.py").write_text(HELD)
    configure(columns={"held": {"timeout": 60}}, thinking={"deadline": 60})
    client = serve("--workers", "2")
    client.headers["Connection"] = "close"  # so that either worker may get the next request
    client.post("/v1/ask", json={"question": "12V 100欧姆电流多少", "session": "s"})
    for volts in range(13, 23):
        answer = client.post("/v1/ask", json={"question": f"那电压改成{volts}V呢", "session": "s"}).json()
        assert answer["value"]["number"] == volts / 100
        assert client.get(f"/v1/traces/{answer['trace_id']}").status_code == 200
    assert sample(client, "brain_answer_seconds_count") == 11

    with ThreadPoolExecutor() as pool:
        held = hold(home, client, pool)
        client.process.terminate()
        time.sleep(1.5)  # for the signal to reach the workers; if it has not, the test is only easier
        (home / "go").touch()
    answer = held.result().json()
    assert (answer["answer"], client.process.wait()) == ("let go", 0)
    assert open_brain().trace(answer["trace_id"])["answer"]["answer"] == "let go"
