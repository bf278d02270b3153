"""Two servers with a workspace each, and one store."""

import json
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

from brain import BrainError
from brain.bench import runs

LEAVE = "员工每年有几天带薪年假？"
TOTAL = "What is the total weight of parcels?"
shared_backends = pytest.mark.parametrize("backend", ["postgres", "opensearch"], indirect=True)


def ask(server, question, **options):
    return server.post("/v1/ask", json={"question": question, **options}).raise_for_status().json()


def upload(server, name, text):
    server.post("/v1/documents", files={"file": (name, text.encode())}).raise_for_status()


@shared_backends
def test_replicas_share_everything_and_killing_one_loses_nothing(backend, workspace, serve, eventually):
    a, b = (serve(at=workspace(name, **backend)) for name in "ab")

    upload(a, "leave.md", "员工每年有 15 天带薪年假。")
    upload(a, "parcels.csv", "town,weight\nAshby,3\nBrill,5\n")
    a.post("/v1/learn_response", json={"question": "Who keeps the gate?", "answer": "Mina"}).raise_for_status()
    assert "15" in ask(b, LEAVE)["answer"]
    assert ask(b, TOTAL)["value"]["rows"] == [[8]]
    assert ask(b, "Who keeps the gate?")["answer"] == "Mina"

    first = ask(a, "A 12 V supply drives a 4 ohm resistor. What is the current?", session="s")
    assert (first["value"]["number"], ask(b, "And with 6 ohm?", session="s")["value"]["number"]) == (3, 2)
    assert b.post(f"/v1/traces/{first['trace_id']}/replay", json={}).json()["identical"]

    written = (a.home / "config.yaml").read_text()
    a.post("/v1/config", json={"thinking.deadline": 33}).raise_for_status()
    eventually(lambda: b.get("/v1/config").json()["values"]["thinking"]["deadline"] == 33)
    assert (a.home / "config.yaml").read_text() == written

    b.delete("/v1/documents/leave.md").raise_for_status()
    b.delete("/v1/documents/parcels").raise_for_status()
    assert [ask(a, question)["status"] for question in (LEAVE, TOTAL)] == ["unknown"] * 2
    eventually(lambda: not any((a.home / "data/tables").iterdir()))

    upload(a, "leave.md", "员工每年有 20 天带薪年假。")
    upload(a, "parcels.csv", "town,weight\nAshby,4\nBrill,5\n")
    a.process.kill()
    a.process.wait()
    shutil.rmtree(a.home / "data")
    for server in (b, serve(at=a.home)):
        assert "20" in ask(server, LEAVE)["answer"]
        assert ask(server, TOTAL)["value"]["rows"] == [[9]]
        assert ask(server, "And with 24 V?", session="s")["value"]["number"] == 4
        assert server.get("/v1/config").json()["values"]["thinking"]["deadline"] == 33


def test_status_names_what_differs(database, workspace, serve, cli, eventually):
    def status():
        return a.get("/readyz").json()

    a, b = (serve(at=workspace(name, store={"url": database})) for name in "ab")
    eventually(lambda: len(status()["replicas"]) == 2)
    assert (status()["store"], status()["degraded"], status()["problems"]) == ("postgresql", {}, [])

    workspace("b", store={"url": database}, thinking={"deadline": 9})
    for folder, name in (("plugins", "extra.py"), ("genepool", "extra.md")):
        (b.home / folder).mkdir()
        (b.home / folder / name).write_text("# Nothing\n\npass\n")
    [problem] = eventually(lambda: [one for one in status()["problems"] if one.count(",") == 2])
    assert problem.endswith("differs in config thinking.deadline, plugins extra.py, genepool extra.md")
    assert len({one["fingerprints"]["config"] for one in status()["replicas"]}) == 2
    shown = cli("replicas", "--home", a.home)
    assert (shown.returncode, "thinking.deadline" in shown.stdout) == (1, True)

    b.process.terminate()
    eventually(lambda: len(status()["replicas"]) == 1)


def test_a_stored_setting_lies_over_the_file_until_it_is_set_back(database, opened, workspace, query):
    def deadline():
        brain.refresh()
        return brain.settings()["values"]["thinking"]["deadline"]

    brain = opened("a", store={"url": database}, thinking={"deadline": 5})
    brain.configure({"thinking.deadline": 7, "perception.domains": {"hr": ["年假"]}})
    workspace("a", store={"url": database}, thinking={"deadline": 66})
    assert deadline() == 7
    with pytest.raises(BrainError, match="greater than 0"):
        brain.configure({"thinking.max_depth": 1, "thinking.deadline": -1})
    brain.configure({"thinking.deadline": 66})
    assert query("SELECT name FROM settings") == [("perception.domains",)]
    workspace("a", store={"url": database}, thinking={"deadline": 888})
    assert deadline() == 888


def test_a_benchmark_keeps_its_material_out_of_the_shared_store(database, opened, write, tmp_path):
    brain = opened("a", store={"url": database})
    write("corpus.jsonl", json.dumps({"id": "kiln", "text": "The kiln is fired at 1240 degrees."}))
    with runs._brain_for(brain.workspace, tmp_path) as trial:
        assert [one.id for one in trial.listed()] == ["kiln"]
    assert brain.listed() == []


@pytest.mark.parametrize("backend", ["opensearch"], indirect=True)
def test_a_question_does_not_wait_for_another_replicas_feeding_but_adding_does(backend, opened, write, eventually):
    a, b = opened("a", **backend), opened("b", **backend)
    b.add(write("leave.md", "员工每年有 15 天带薪年假。"))
    with ThreadPoolExecutor(1) as pool:
        with a.knowledge.store.claim("keywords", 60):
            adding = pool.submit(a.add, write("gym.md", "The gym opens at 6 am."))
            eventually(lambda: len(b.listed()) == 2)
            assert ("15" in b.ask(LEAVE).answer, adding.done()) == (True, False)
        adding.result()
    assert "6 am" in b.ask("When does the gym open?").answer
