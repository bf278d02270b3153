"""On a disk that is really full, writing gets a clear error, reading goes on, and nothing acknowledged is lost.

The disk is a small tmpfs, in a namespace in which this file is run again.
"""

import os
import shutil
import subprocess
import sys
import time
from contextlib import suppress

import pytest

INSIDE = "TEST_SMALL_DISK" in os.environ
NAMESPACE = ["unshare", "--map-root-user", "--mount"]
KNOWN = {
    "What is the impeller of the P-200 made of?": "bronze",
    "total amount of orders in Oslo": "165",
    "Who waters the ferns?": "Bertrand",
    "12 * 12": "144",
}


@pytest.fixture
def home(home):
    if INSIDE:
        subprocess.run(["mount", "-t", "tmpfs", "-o", "size=12m", "tmpfs", home], check=True)
    return home


def fill(home, leaving=0):
    with suppress(OSError), (home / "filler").open("ab", buffering=0) as filler:
        while True:
            filler.write(bytes(4096))
    os.truncate(home / "filler", (home / "filler").stat().st_size - leaving)


def writes(server, number):
    """One of each kind, and a question that shows it."""
    note = {"file": (f"door{number}.txt", f"The room of team T{number} is behind door D{number}x.")}
    sheet = {"file": (f"bins{number}.csv", f"bin,bolts{number}\na,{number}000\nb,7\n")}
    lesson = {"question": f"Who keeps key {number}?", "answer": f"keeper {number}"}
    verdict = {"right": False, "correction": f"corrected {number}"}
    verdict["trace_id"] = ask(server, f"Who tunes organ {number}?")["trace_id"]
    return [
        (server.post("/v1/documents", files=note), f"Which door is the room of team T{number} behind?", f"D{number}x"),
        (server.post("/v1/documents", files=sheet), f"total bolts{number} in bins{number}", "007"),
        (server.post("/v1/learn_response", json=lesson), lesson["question"], lesson["answer"]),
        (server.post("/v1/feedback", json=verdict), f"Who tunes organ {number}?", verdict["correction"]),
    ]


def ask(server, question, **fields):
    response = server.post("/v1/ask", json={"question": question, **fields})
    assert response.status_code == 200, response.text
    return response.json()


if not INSIDE:

    def test_in_a_namespace():
        if not shutil.which("unshare") or subprocess.run([*NAMESPACE, "true"], capture_output=True).returncode:
            pytest.skip("this system does not let a test mount a disk of its own")
        command = [*NAMESPACE, sys.executable, "-m", "pytest", "-q", "--tb=short", "-p", "no:cacheprovider", __file__]
        done = subprocess.run(command, env=os.environ | {"TEST_SMALL_DISK": "1"}, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr

else:

    def test_a_server_refuses_writes_answers_on_and_recovers(filled, home, serve, open_brain):
        server, made = serve(), []
        for number, room in enumerate([400_000, 200_000, 100_000, 40_000, 0, 0, 0], 1):  # so that any step may fail
            fill(home, leaving=room)
            made += writes(server, number)
            for question, answer in KNOWN.items():
                assert answer in ask(server, question, session="s")["answer"]
        refused = [response for response, *_ in made if not response.is_success]
        assert {(one.status_code, one.json()["error"]["code"]) for one in refused} == {(507, "disk_full")}
        assert {one.request.url.path for one in refused} == {"/v1/documents", "/v1/learn_response", "/v1/feedback"}
        assert server.post("/v1/config", json={"thinking.deadline": 99}).status_code == 507
        assert server.get("/readyz").status_code == 200
        assert server.get(f"/v1/traces/{ask(server, '1+1')['trace_id']}").status_code == 200

        (home / "filler").unlink()
        time.sleep(2.5)  # till the index is tried again
        made += (afterwards := writes(server, 99))
        assert all(response.is_success for response, *_ in afterwards)
        server.process.kill()
        brain = open_brain()
        for response, question, answer in made:
            assert not response.is_success or answer in brain.ask(question).answer.replace(",", ""), question
        assert "Traceback" not in server.log.read_text("utf-8")

    def test_commands_start_answer_and_back_up_elsewhere(filled, home, cli, serve):
        assert cli("list").returncode == 0  # an upgrade of the format needs room
        shutil.rmtree(home / "data" / "keywords")
        fill(home)
        done = cli("ask", "What is the impeller of the P-200 made of?")
        assert (done.returncode, "bronze" in done.stdout) == (0, True), done.stderr
        assert cli("backup", home.parent / "elsewhere.zip").returncode == 0
        for command in (
            ["teach", "Who?", "Me"],
            ["backup", home / "b.zip"],
            ["restore", home.parent / "elsewhere.zip"],
        ):
            done = cli(*command)
            assert (done.returncode, "Traceback" in done.stderr) == (2, False), done.stderr
            assert "full" in done.stderr or "room" in done.stderr or "space" in done.stderr

        server = serve()
        assert all(answer in ask(server, question)["answer"] for question, answer in KNOWN.items())
        assert {response.status_code for response, *_ in writes(server, 1)} == {507}
        (home / "filler").unlink()
        assert cli("teach", "Who rings the bell?", "Ivo").returncode == 0
        assert ask(server, "Who rings the bell?")["answer"] == "Ivo"
        time.sleep(2.5)
        assert {response.status_code for response, *_ in writes(server, 2)} == {200}
