"""Backing up and restoring, while others use the workspace."""

import json
import os
import secrets
import shutil
import sqlite3
import threading
import time
import zipfile
from contextlib import closing

import pytest
import yaml

from brain import Brain
from brain.backup.archive import back_up
from brain.backup.restoring import restore
from brain.core.errors import FileError
from brain.core.workspace import Workspace

KEY = "0123456789abcdef"
IMPELLER = "What is the impeller of the P-200 made of?"


@pytest.fixture
def saved(filled, home):
    back_up(Workspace(home), file := home.parent / "saved.zip")
    return file


def answer(server, question):
    return server.post("/v1/ask", json={"question": question}).json()["answer"]


def test_a_backup_makes_another_workspace_whole(any_format, home, cli, whole):
    assert cli("backup", "saved.zip").stdout.startswith("Backed up 4 documents, 1 table, ")
    assert cli("init", "other").returncode == 0
    assert cli("restore", "saved.zip", "--home", "other").stdout.startswith("Restored 4 documents, 1 table, ")
    shutil.rmtree(home)
    with Brain.open(home.parent / "other") as brain:
        whole(brain)


def test_a_running_server_answers_from_what_was_restored_and_it_can_be_undone(filled, home, serve, open_brain, whole):
    server, workspace, saved = serve(), Workspace(home), home.parent / "saved.zip"
    states = {
        IMPELLER: ("bronze", "titanium"),
        "total amount of orders in Oslo": ("165", "999"),
        "What is the guest wifi password?": ("marmalade", "don't know"),
        "Who keeps the keys?": ("don't know", "Imogen"),
        "Which door is the boiler room behind?": ("don't know", "19"),
    }

    def is_in(state):
        return {question: said[state] in answer(server, question) for question, said in states.items()}

    back_up(workspace, saved)
    assert all(is_in(0).values())
    changed = {
        "pump.md": "# Pump P-200\n\nThe impeller of the P-200 is made of titanium.",
        "orders.csv": "city,amount\nOslo,999\nLima,1\n",
        "boiler.txt": "The boiler room is behind door 19.",
    }
    server.post("/v1/documents", files=[("file", one) for one in changed.items()])
    server.post("/v1/learn_response", json={"question": "Who keeps the keys?", "answer": "Imogen"})
    server.delete("/v1/lessons/1")
    server.post("/v1/config", json={"thinking.max_depth": 7})
    (home / "plugins" / "kiln.yaml").unlink()
    assert all(is_in(1).values())

    undo = restore(workspace, saved).replaced
    assert is_in(0) == dict.fromkeys(states, True)
    for _ in range(600):
        if server.get("/v1/config").json()["values"]["thinking"]["max_depth"] != 7:
            break
        time.sleep(0.1)
    else:
        pytest.fail("the restored settings were not applied")
    whole(open_brain())

    restore(workspace, undo)
    assert is_in(1) == dict.fromkeys(states, True)
    assert not (home / "plugins" / "kiln.yaml").exists()
    assert server.post("/v1/learn_response", json={"question": "Who?", "answer": "Me"}).is_success


def test_a_backup_among_writes_is_of_one_moment(filled, home, open_brain, tmp_path):
    brain, stop, written = open_brain(), threading.Event(), []

    def write():
        while not stop.is_set():
            (note := tmp_path / f"note{len(written)}.txt").write_text(f"Note {len(written)} is short.")
            brain.add(note)
            brain.teach(f"Who wrote note {len(written)}?", "Odile")
            written.append(note)

    before = back_up(Workspace(home), tmp_path / "saved.zip")
    (writer := threading.Thread(target=write)).start()
    try:
        while writer.is_alive() and len(written) < 12:
            least, held = len(written), back_up(Workspace(home), tmp_path / "saved.zip")
            assert held.lessons - before.lessons >= least
            assert (held.documents - before.documents) - (held.lessons - before.lessons) in (0, 1)
    finally:
        stop.set()
        writer.join()
    assert restore(Workspace.create(tmp_path / "other"), tmp_path / "saved.zip").holdings == held


def test_a_bad_archive_changes_nothing(saved, home, open_brain, whole, tmp_path):
    def with_member(name, change):
        with zipfile.ZipFile(saved) as good, zipfile.ZipFile(tmp_path / "made.zip", "w") as bad:
            for member in good.namelist():
                if (content := change(good.read(member)) if member == name else good.read(member)) is not None:
                    bad.writestr(member, content)
        return (tmp_path / "made.zip").read_bytes()

    def with_store(*statements):
        def change(content):
            (file := tmp_path / "store").write_bytes(content)
            with closing(sqlite3.connect(file)) as store:
                store.executescript(";".join(statements))
            return file.read_bytes()

        return with_member("data/brain.sqlite", change)

    content = saved.read_bytes()
    for bad, cause in [
        (b"", "damaged"),
        (content[:-300], "damaged"),
        (content[:2000] + bytes(50) + content[2050:], "damaged"),
        (with_member("backup.json", lambda _: None), "not made by `brain backup`"),
        (with_member("backup.json", lambda _: json.dumps({"brain": 2})), "newer"),
        (with_member("config.yaml", lambda _: "brain: 1\nthinkin: {}"), "--data-only"),
        (with_member("data/brain.sqlite", lambda _: b""), "damaged"),
        (with_member("data/brain.sqlite", lambda store: store[:8192] + b"\xff" * 9000 + store[17192:]), "damaged"),
        (with_store("UPDATE alembic_version SET version_num = '9999'"), "newer"),
        (with_store("DROP TABLE turns"), "nothing has changed"),
        (with_store("DELETE FROM files"), "nothing has changed"),
    ]:
        (tmp_path / "bad.zip").write_bytes(bad)
        with pytest.raises(FileError, match=cause):
            restore(Workspace(home), tmp_path / "bad.zip")
    with pytest.raises(FileError, match="not an earlier backup"):
        back_up(Workspace(home), home / "config.yaml")
    assert not [*home.glob("data/before-restore-*"), *home.glob("data/restoring/*")]
    whole(open_brain())


@pytest.mark.parametrize("harm", ["deleted", "header", "pages"])
def test_a_lost_or_damaged_store_is_restored(saved, home, open_brain, whole, harm):
    file = home / "data" / "brain.sqlite"
    content = file.read_bytes()
    file.unlink()
    if harm != "deleted":
        file.write_bytes(content := content[: 8192 * (harm == "pages")].ljust(len(content), b"\xff"))
    aside = restore(Workspace(home), saved).damaged
    assert aside is None if harm == "deleted" else (aside / file.name).read_bytes() == content
    whole(open_brain())


def test_a_restore_brings_back_no_revoked_key_and_may_leave_the_files(filled, home, configure, tmp_path):
    workspace, saved = Workspace(home), tmp_path / "saved.zip"
    configure(server={"keys": {"old": {"key": KEY}}, "queue": 5})
    back_up(workspace, saved)
    assert not saved.stat().st_mode & 0o077
    configure(server={"keys": (keys := {"new": {"key": KEY[::-1]}})})
    for data_only, server in ((True, {"keys": keys}), (False, {"keys": keys, "queue": 5})):
        restore(workspace, saved, data_only=data_only)
        assert yaml.safe_load(workspace.config.read_text("utf-8"))["server"] == server


@pytest.fixture
def postgres():
    """The URL of a new database."""
    if not (url := os.environ.get("TEST_POSTGRES_URL")):
        pytest.skip("set TEST_POSTGRES_URL")
    with pytest.importorskip("psycopg").connect(url, autocommit=True) as server:
        server.execute(f"CREATE DATABASE {(name := f'backups_{secrets.token_hex(6)}')}")
        yield f"{url.rpartition('/')[0]}/{name}"
        server.execute(f"DROP DATABASE {name} WITH (FORCE)")


def test_a_backup_goes_to_postgresql_and_back(postgres, saved, whole, tmp_path):
    shared, embedded = (Workspace.create(tmp_path / name) for name in ("shared", "embedded"))
    shared.config.write_text(yaml.safe_dump({"brain": 1, "store": {"url": postgres}}))
    with Brain(shared) as running:
        running.teach("Who keeps the keys?", "Imogen")
        assert running.ask("Who keeps the keys?").answer == "Imogen"
        assert running.ask(IMPELLER).status == "unknown"
        restore(shared, saved)
        running.refresh()
        running.configure({"thinking.max_depth": 7})
        back_up(shared, again := tmp_path / "again.zip")
        assert running.ask("Who keeps the keys?").status == "unknown"
        whole(running)
        assert running.teach("Who rings the bell?", "Ivo").lessons
    restore(embedded, again)
    with Brain(embedded) as brain:
        whole(brain)
        assert (brain.knowledge.store.shared, brain.settings()["values"]["thinking"]["max_depth"]) == (False, 7)
