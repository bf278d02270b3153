"""Keep a workspace in today's format, with something of every kind in it, for later versions to open.

    python tests/durability/formats/make.py

Run it after each new migration, with the models installed. It never replaces an archive. What it puts in may grow, as
long as the `whole` check in ../conftest.py still holds for the earlier archives.
"""

import json
import shutil
import sys
import tempfile
from pathlib import Path

from brain import Brain
from brain.knowledge.adding import Options
from brain.learning.snapshots import Snapshots
from brain.mcp.tools import TOOLS
from brain.store.database import MIGRATIONS

SETUP = {
    "config.yaml": "brain: 1\nknowledge: {starter: false}\ntraces: {keep_days: 36500}\n",
    "genepool/canteen.md": "# Canteen\n\nThe canteen closes at 14:30.\n",
    "plugins/kiln.yaml": """pack: kiln
quantities:
  firings: {unit: dimensionless, names: [firings]}
  pots: {unit: dimensionless, names: [pots per firing]}
  output: {unit: dimensionless, names: [kiln output]}
formulas: [{id: kiln_output, names: [kiln output], equation: output = firings * pots}]
""",
}
DOCUMENTS = {
    "pump.md": "# Pump P-200\r\n\r\nThe impeller of the P-200 is made of bronze.\r\n",
    "项目.txt": "青鸾项目的负责人是周文澜。",
    "人员.txt": "周文澜的上级是何建国。",
    "电话.txt": "何建国的分机号是8216。",
    "removed.txt": "The cellar door code is 4471.",
    "orders.csv": "city,amount\nOslo,120\nLima,80\nOslo,45\n",
}
CALL = {"question": "weather in Oslo", "name": "get_weather", "arguments": {"city": "Oslo"}}


def fill(brain: Brain, scratch: Path) -> None:
    for name, text in DOCUMENTS.items():
        (scratch / name).write_bytes(text.encode())
    assert not brain.knowledge.upload([scratch / name for name in DOCUMENTS], Options()).errors
    brain.remove("removed.txt")

    brain.teach("What is the guest wifi password?", "marmalade")
    Snapshots(brain.learning).save("early")
    brain.teach("Who waters the ferns?", "Odile")
    brain.feedback(brain.ask("Who waters the ferns?").trace_id, right=False, correction="Bertrand")
    (scratch / "calls.jsonl").write_text(json.dumps(CALL))
    brain.teach_file(scratch / "calls.jsonl")

    brain.ask("12V 100欧姆电流多少", session="talk")
    TOOLS["summon"].call(brain, {"session": "loop", "goal": "青鸾项目的负责人的上级的分机号是多少？", "intensity": 1})
    TOOLS["tick"].call(brain, {"session": "loop", "error": 1})


def main() -> None:
    newest = max(path.name[:4] for path in MIGRATIONS.glob("versions/[0-9]*.py"))
    if (archive := Path(__file__).with_name(f"{newest}.zip")).exists():
        sys.exit(f"{archive} is there already")
    with tempfile.TemporaryDirectory() as home, tempfile.TemporaryDirectory() as scratch:
        for name, text in SETUP.items():
            Path(home, name).parent.mkdir(exist_ok=True)
            Path(home, name).write_text(text, "utf-8")
        with Brain.open(home) as brain:
            fill(brain, Path(scratch))
        shutil.make_archive(str(archive.with_suffix("")), "zip", home)


if __name__ == "__main__":
    main()
