"""Workspaces that hold something of every kind, as earlier versions left them."""

import shutil
from pathlib import Path

import pytest

from brain.learning.snapshots import Snapshots
from brain.mcp.tools import TOOLS

FORMATS = sorted(Path(__file__).with_name("formats").glob("*.zip"))
ANSWERS = {
    "What is the impeller of the P-200 made of?": "bronze",
    "何建国的分机号是多少": "8216",
    "When does the canteen close?": "14:30",
    "total amount of orders in Oslo": "165",
    "firings 3, pots per firing 40, what is the kiln output?": "120",
    "What is the guest wifi password?": "marmalade",
    "Who waters the ferns?": "Bertrand",
}


@pytest.fixture(params=FORMATS, ids=lambda archive: archive.stem)
def any_format(request, home):
    shutil.unpack_archive(request.param, home)


@pytest.fixture
def filled(home):
    shutil.unpack_archive(FORMATS[-1], home)


@pytest.fixture
def whole():
    """Check that a brain has all that formats/make.py put in."""

    def check(brain):
        assert {question: said for question, said in ANSWERS.items() if said in brain.ask(question).answer} == ANSWERS
        assert {one.id for one in brain.listed()} >= {"orders", "pump.md", "项目.txt", "人员.txt", "电话.txt"}
        assert brain.ask("What is the cellar door code?").status == "unknown"
        assert brain.knowledge.originals.read("pump.md").startswith(b"# Pump P-200\r\n\r\nThe impeller")
        assert brain.ask("那电压改成24V呢", session="talk").value["number"] == pytest.approx(0.24)
        assert [call.arguments for call in brain.learning.calls.of(["get_weather"])["get_weather"]] == [
            '{"city": "Oslo"}'
        ]
        assert ("early", 1) in [(one.name, one.lessons) for one in Snapshots(brain.learning).listed()]

        loop = TOOLS["status"].call(brain, {"session": "loop"})
        assert (loop["state"], loop["ticks"]) == ("SELFREF_LOOPING", 1)
        assert len(TOOLS["snapshot"].call(brain, {"session": "loop"})["snapshots"]) == 2
        assert brain.replay(loop["trace_id"]).answer.status == brain.trace(loop["trace_id"])["answer"]["status"]
        assert TOOLS["tick"].call(brain, {"session": "loop"})["ticks"] == 2

    return check
