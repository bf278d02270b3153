"""The routes that were added for the console, and the originals behind them."""

import io
import random
from urllib.parse import quote

import pytest
from PIL import Image

from brain import Brain
from brain.knowledge.transfer import export, restore
from brain.store.originals import PART

SEAL = "The mechanical seal is replaced every 8,000 hours."


def marked(passage):
    return [passage["text"][start:end] for start, end in passage["marks"]]


def test_the_console_is_served_under_a_strict_policy(server):
    page = server.get("/", follow_redirects=True)
    assert (page.url.path, page.headers["content-type"]) == ("/ui/", "text/html; charset=utf-8")
    policy = page.headers["content-security-policy"]
    assert "default-src 'none'" in policy and "unsafe" not in policy
    assert server.get("/ui/", headers={"If-None-Match": page.headers["etag"]}).status_code == 304
    assert server.get("/ui/%2e%2e/engine.py").status_code == 404


def test_passages_are_searched_browsed_and_found_around_a_quote(server, upload):
    upload("steps.md", "\n\n".join(f"# Step {n}\n\n🙂 Tighten flange number {n} gently." for n in range(30)).encode())
    upload("滤芯.txt", "空氣濾芯每週吹掃一次。".encode())
    [found] = server.get("/v1/passages", params={"q": "滤芯", "document": "滤芯.txt"}).json()["data"]
    assert marked(found) == ["濾芯"]
    hits = server.get("/v1/passages", params={"q": "tightening flanges", "limit": 25}).json()
    assert (marked(hits["data"][0]), hits["has_more"]) == (["Tighten", "flange"], True)
    last = server.get("/v1/passages", params={"document": "steps.md", "offset": 28}).json()
    assert ([one["headings"] for one in last["data"]], last["has_more"]) == ([["Step 28"], ["Step 29"]], False)

    def around(text):
        return server.get("/v1/passages/context", params={"document": "steps.md", "quote": text})

    near = around("flange number 17 gently").json()
    assert (near["offset"], list(map(marked, near["data"]))) == (16, [[], ["flange number 17 gently"], []])
    assert around("Nothing of the kind was ever written here.").status_code == 404


def test_a_page_is_drawn_with_its_quote_marked(server, upload, manual):
    upload("pump.pdf", manual)

    def yellow(page, text):
        reply = server.get("/v1/originals/pump.pdf", params={"page": page, "quote": text})
        assert reply.headers["x-page-count"] == "2"
        colours = Image.open(io.BytesIO(reply.content)).getcolors(1 << 20)
        return sum(count for count, (red, _, blue) in colours if red - blue > 50)

    assert yellow(2, SEAL) > yellow(2, "8,000 hours") > 0 == yellow(2, "")
    assert yellow(1, SEAL) == 0
    assert server.get("/v1/originals/pump.pdf?page=3").status_code == 404


def test_an_original_is_only_ever_an_attachment(server, upload):
    upload("图 1.html", page := b"<p>The ferry leaves at noon.</p><script>alert(1)</script>")
    reply = server.get(f"/v1/originals/{quote('图 1.html')}")
    assert (reply.content, reply.headers["content-type"]) == (page, "application/octet-stream")
    assert reply.headers["content-disposition"] == "attachment; filename*=utf-8''%E5%9B%BE%201.html"
    assert "sandbox" in reply.headers["content-security-policy"]
    assert server.get(reply.url, params={"page": 1}).status_code == 400


def test_an_original_follows_its_document(open_brain, configure, tmp_path, home):
    configure(knowledge={"starter": False})
    brain, file = open_brain(), tmp_path / "ferry.html"
    for unread in ("Kestrel" * (PART // 6), "Osprey"):  # the text is the same, and only the file differs
        file.write_text(f"<p>The ferry leaves at noon.</p><!-- {unread} -->")
        brain.add(file)
        assert brain.knowledge.originals.read("ferry.html") == file.read_bytes()

    export(brain.knowledge, brain.workspace, tmp_path / "all.zip")
    (tmp_path / "other").mkdir()
    with Brain.open(tmp_path / "other") as other:
        restore(other.knowledge, other.workspace, tmp_path / "all.zip", setup=False)
        assert other.knowledge.originals.read("ferry.html") == file.read_bytes()

    brain.remove("ferry.html")
    stored = b"".join(path.read_bytes() for path in (home / "data").rglob("*") if path.is_file())
    assert b"Kestrel" not in stored and b"Osprey" not in stored


def test_no_original_is_kept_of_many_documents_or_against_the_setting(open_brain, configure, tmp_path):
    configure(knowledge={"starter": False})
    brain, lines = open_brain(), [f'{{"id": "{name}", "text": "About {name}."}}\n' for name in ("ash", "elm")]
    for count, kept in [(1, True), (2, False)]:
        (tmp_path / "trees.jsonl").write_text("".join(lines[:count]))
        brain.add(tmp_path / "trees.jsonl")
        assert bool(brain.knowledge.originals.size("ash")) == kept
    brain.configure({"knowledge.keep_originals": False})
    (tmp_path / "oak.txt").write_text("About oak.")
    assert (brain.add(tmp_path / "oak.txt").documents, brain.knowledge.originals.size("oak.txt")) == (1, None)


def test_a_formula_is_solved_and_swept_in_the_units_asked_for(server):
    given = {"values": {"voltage": 12, "resistance": 4}, "units": {"resistance": "kohm", "current": "mA"}}
    solved = server.post("/v1/formulas/electronics.ohm/solve", json=given | {"language": "zh"}).json()
    assert (solved["number"], solved["answer"]) == (pytest.approx(3), "电流 I = 3 mA")
    across = {"over": "resistance", "start": -2, "stop": 6, "points": 3}
    points = server.post("/v1/formulas/electronics.ohm/sweep", json=given | across).json()["points"]
    assert points == [[-2, None], [2, pytest.approx(6)], [6, pytest.approx(2)]]


def test_every_formula_answers_or_says_why_not(server):
    chance, solved = random.Random(9), 0
    formulas = server.get("/v1/formulas").json()["data"]
    for formula in formulas:
        fields = [quantity for quantity in formula["quantities"] if not quantity["constant"]]
        unknown = chance.choice([quantity for quantity in fields if quantity["solvable"]])
        numbers = [0.5, 2, 3, 40] * 4 + [0, -1, 1e100, 1e-300]
        given = {
            "values": {quantity["id"]: chance.choice(numbers) for quantity in fields if quantity is not unknown},
            "units": {quantity["id"]: chance.choice(quantity["units"])["name"] for quantity in fields},
        }
        reply = server.post(f"/v1/formulas/{formula['id']}/solve", json=given)
        assert reply.status_code == 200 or reply.json()["error"]["code"] == "no_solution", (formula["id"], given)
        assert "Infinity" not in reply.text and "NaN" not in reply.text
        solved += reply.status_code == 200
    assert solved > len(formulas) / 2


@pytest.mark.parametrize(
    ("path", "body", "status", "said"),
    [
        ("/v1/passages", None, 400, "give `q`"),
        ("/v1/passages?ids=1,x", None, 400, "ids"),
        ("/v1/passages?document=none", None, 404, "no document"),
        ("/v1/concepts?q=TCP&depth=9", None, 400, "depth"),
        ("/v1/gaps?limt=1", None, 400, "did you mean `limit`"),
        ("/v1/formulas/electronics.om/solve", {"values": {}}, 404, "did you mean `electronics.ohm`"),
        ("/v1/formulas/electronics.ohm/solve", {"values": {"voltage": 1}}, 400, "all but one"),
        ("/v1/formulas/electronics.ohm/solve", {"values": {"voltage": [1, 2], "current": 1}}, 400, "one number"),
        ("/v1/formulas/electronics.ohm/solve", {"values": {"volts": 1}}, 400, "did you mean `voltage`"),
        ("/v1/formulas/electronics.ohm/solve", {"values": {}, "units": {"voltage": "kg"}}, 400, "is in V"),
    ],
)
def test_a_bad_request_is_told_what_is_wrong(server, path, body, status, said):
    reply = server.request("POST" if body else "GET", path, json=body)
    assert reply.status_code == status
    assert said in reply.json()["error"]["message"]


def test_an_asker_is_listed_only_their_own_traces(module_server):
    roles = {"ann": "ask", "bob": "ask", "root": "admin"}
    client = module_server(server={"keys": {name: {"key": name * 12, "role": role} for name, role in roles.items()}})

    def send(name, method, path, **more):
        return client.request(method, path, headers={"Authorization": f"Bearer {name * 12}"}, **more).json()

    for name, question in [("ann", "1+1"), ("bob", "2+2")]:
        send(name, "GET", "/v1/traces/" + send(name, "POST", "/v1/ask", json={"question": question})["trace_id"])
    listed = {name: [trace["question"] for trace in send(name, "GET", "/v1/traces")["data"]] for name in roles}
    assert listed == {"ann": ["1+1"], "bob": ["2+2"], "root": ["2+2", "1+1"]}
