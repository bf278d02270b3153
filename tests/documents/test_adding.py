"""Adding, listing, removing, exporting and importing."""

import json
import os
import random
import sys
import threading
import zipfile
from concurrent.futures import ThreadPoolExecutor

import pytest

from brain import Brain, BrainError

PUMP, QUESTION = "The Kestrel pump weighs 12 kg.", "How much does the Kestrel pump weigh?"
STAFF = "name,office\nAda,Leeds\nBo,York\n"
GATE = """
from brain import Document, Loader, Passage, hookimpl

def load(path):
    load.meanwhile()
    yield Document(path.stem, [Passage(path.read_text())])

load.meanwhile = lambda: None

@hookimpl
def brain_loaders():
    return [Loader([".note"], load)]
"""


def ids(brain):
    return [one.id for one in brain.listed()]


def stored(brain):
    return [gene for gene, _ in brain.knowledge.documents.genes_changed_since(0)]


def quotes(brain, question=QUESTION):
    return [source.quote for source in brain.ask(question).sources]


def lines(**texts):
    return "\n".join(json.dumps({"id": name, "text": text}) for name, text in texts.items())


def test_a_folder_loads_around_its_bad_files(write, cli):
    folder = write("docs/plant/pump.md", PUMP).parents[1]
    for name, content in {
        "staff.csv": STAFF,
        "bad.pdf": "no",
        "empty.txt": "",
        "a.zip": "",
        "~$open.docx": "",
        ".git/x.md": "x",
    }.items():
        write(f"docs/{name}", content)
    added = cli("add", folder)
    assert added.returncode == 2
    assert added.stdout == "Added 1 document and 1 table from 2 files; 1 failed; 1 of other kinds skipped (.zip)\n"
    assert added.stderr.splitlines() == [
        f"brain: {folder / 'empty.txt'}: there is no text in it",
        f"brain: {folder / 'bad.pdf'}: damaged, or not a PDF; export or download it again",
    ]
    listed = [(one["id"], one["kind"], one["domain"], one["size"]) for one in json.loads(cli("list", "--json").stdout)]
    assert listed == [("staff", "table", None, 2), ("plant/pump.md", "document", "plant", 1)]
    removed = cli("remove", "nothing", "docs")
    assert (removed.returncode, removed.stdout) == (2, "docs: 2 removed\n")
    assert "`nothing`" in removed.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_a_terminal_shows_progress(write, home):
    import pty
    import subprocess

    ours, theirs = pty.openpty()
    command = [sys.executable, "-m", "brain", "add", write("pump.md", PUMP), "--home", home]
    subprocess.run(command, stderr=theirs, env={**os.environ, "TERM": "xterm"}, check=True)
    os.close(theirs)
    with os.fdopen(ours, "rb", buffering=0) as terminal:
        assert b"Reading" in terminal.read(4096)


def test_progress_and_not_waiting(write, brain, monkeypatch):
    monkeypatch.setattr(brain.knowledge.indexes, "embed", lambda progress: progress(2, 2))
    files, seen = [write("a.md", PUMP), write("b.md", "More.")], []
    brain.add(*files, wait=False, progress=lambda *step: seen.append(step))
    assert seen == [("Reading", 0, 2), ("Reading", 1, 2), ("Reading", 2, 2), ("Indexing", 0, 1), ("Indexing", 1, 1)]
    assert quotes(brain) == [PUMP]
    brain.add(*files, progress=lambda *step: seen.append(step))
    assert seen[-1] == ("Embedding", 2, 2)


def test_only_changed_files_are_read_again(write, brain):
    folder = write("docs/pump.md", PUMP).parent
    write("docs/other.md", "Something else.")
    brain.add(folder)
    write("docs/pump.md", PUMP.replace("12", "14"))
    added = brain.add(folder)
    assert (added.files, added.unchanged) == (1, 1)
    assert quotes(brain) == [PUMP.replace("12", "14")]


def test_a_file_that_turns_bad_keeps_its_last_good_version(write, brain):
    brain.add(write("corpus.jsonl", lines(pump=PUMP)))
    for content in (lines(fan="New.") + "\n{", lines(fan="One.") + "\n" + lines(fan="Two.")):
        (error,) = brain.add(write("corpus.jsonl", content)).errors
        assert "last good version" in error.cause
        assert ids(brain) == ["pump"]


def test_unchanged_lines_keep_their_genes_and_so_their_embeddings(write, brain):
    brain.add(write("corpus.jsonl", lines(same="Same.", edited="Old.", dropped="Gone.")))
    before = {gene.document: gene.id for gene in stored(brain)}
    brain.add(write("corpus.jsonl", lines(same="Same.", edited="New.")))
    assert {gene.text: gene.id == before[gene.document] for gene in stored(brain)} == {"Same.": True, "New.": False}


def test_an_id_in_two_files(write, brain):
    first, second = write("first.jsonl", lines(pump="Old.")), write("second.jsonl", lines(pump=PUMP))
    assert "is also used in" in brain.add(first, second).errors[0].cause
    assert "replaced those from" in brain.add(second).warnings[0].cause
    assert [gene.text for gene in stored(brain)] == [PUMP]


def test_files_of_one_name_do_not_replace_each_other(write, brain):
    brain.add(write("a/notes.md", "One."), write("b/notes.md", "Two."))
    brain.remove("notes.md")
    brain.add(write("b/notes.md", "Three."))
    assert ids(brain) == ["notes.md (2)"]


def test_sync_drops_what_vanished_from_that_folder_only(write, brain, tmp_path):
    gone = [write("docs/pump.md", PUMP), write("docs/staff.csv", STAFF), write("docs2/far.md", "Far.")]
    write("docs/stays.md", "Stays.")
    brain.add(tmp_path / "docs", tmp_path / "docs2")
    for path in gone:
        path.unlink()
    assert brain.add(tmp_path / "docs").removed == 0
    assert brain.add(tmp_path / "docs", sync=True).removed == 2
    assert (ids(brain), quotes(brain)) == (["far.md", "stays.md"], [])

    (tmp_path / "docs2").rmdir()  # as when a drive is not mounted
    assert brain.add(tmp_path / "docs2", sync=True).errors[0].cause == "no such file"
    assert "far.md" in ids(brain)


def test_options_hold_when_the_folder_is_added_again(write, brain):
    new, staff = write("docs/new.md", "---\nsupersedes: v1\n---\nNew."), write("docs/staff.csv", STAFF)
    brain.add(staff)
    brain.add(staff, kind="document")
    brain.add(new, domain="hr", supersedes=["v2"])
    write("docs/new.md", "---\nsupersedes: v1\n---\nNewer.")
    brain.add(new.parent, sync=True)
    assert [(one.id, one.kind) for one in brain.listed()] == [("new.md", "document"), ("staff.csv", "document")]
    assert [(gene.domain, gene.supersedes) for gene in stored(brain) if gene.text == "Newer."] == [("hr", ["v1", "v2"])]
    brain.add(staff, kind="table")
    assert ids(brain) == ["staff", "new.md"]


def test_the_workspaces_own_folders_are_not_added(write, brain, home):
    write("home/pump.md", PUMP)
    write("home/genepool/pooled.md", "Pooled.")
    assert not brain.add(home).errors
    assert ids(brain) == ["pump.md"]
    assert {gene.text: gene.pooled for gene in stored(brain)} == {PUMP: False, "Pooled.": True}


def test_files_that_cannot_be_taken(write, refusal, tmp_path):
    with (tmp_path / "huge.txt").open("wb") as file:
        file.truncate(201 << 20)
    assert refusal(tmp_path / "huge.txt") == "larger than 200 MB; split it"
    assert refusal(tmp_path / "absent.txt") == "no such file"
    assert refusal(write("empty.md", "\n")) == "there is no text in it"
    assert "save it as one of .bmp" in refusal(write("drawing.dwg", "x"))


@pytest.mark.parametrize("name", ["~nobody-at-all/x.md", "a\0b.md", "\udcff.md", "long" * 2000], ids=range(4))
def test_impossible_names_are_errors_and_not_crashes(library, name):
    assert len(library.add(name, sync=True).errors) == 1
    with pytest.raises(BrainError, match="was added"):
        library.remove(name)


def test_removed_text_is_in_no_file(write, brain, home):
    brain.add(
        write("docs/pump.md", PUMP), write("docs/staff.csv", "name,office\nAda,Kestrelton\n"), write("x.md", "Stays.")
    )
    assert brain.remove(home.parent / "docs") == 2
    files = [path for path in (home / "data").rglob("*") if path.is_file()]
    assert [path.name for path in files if b"Kestrel" in path.read_bytes()] == []
    assert (ids(brain), quotes(brain)) == (["x.md"], [])


def test_a_removed_line_comes_back_when_its_file_is_added_again(write, brain):
    corpus = write("corpus.jsonl", lines(pump=PUMP, fan="The fan is blue."))
    brain.add(corpus)
    assert brain.remove("pump") == 1
    brain.add(corpus)
    assert ids(brain) == ["fan", "pump"]
    assert brain.remove("corpus.jsonl") == 2


def test_a_file_removed_while_it_is_being_read_stays_removed(write, open_brain):
    write("home/plugins/notes.py", GATE)
    brain, other = open_brain(), open_brain()
    brain.add(write("pump.note", "An early draft."))
    brain.assembly.loaders[".note"].load.meanwhile = lambda: other.remove("pump.note")
    brain.add(write("pump.note", PUMP))
    assert (ids(brain), quotes(brain)) == ([], [])


def test_a_file_removed_between_storing_and_indexing_is_never_found(write, open_brain):
    brain, other = open_brain(), open_brain()
    brain.add(write("pump.md", PUMP), progress=lambda *step: step == ("Indexing", 0, 1) and other.remove("pump.md"))
    assert quotes(brain) == quotes(other) == []


def test_a_file_removed_while_it_is_being_embedded_leaves_nothing(write, open_brain, monkeypatch):
    monkeypatch.setenv("BRAIN_MODELS__ENABLED", "true")
    brain, other = open_brain(), open_brain()
    if not brain.knowledge.indexes.status()["models"]:
        pytest.skip("needs the `dense` extra and `brain models pull`")
    corpus = write("corpus.jsonl", lines(pump=PUMP, **{f"fan{n}": f"Fan {n} is blue." for n in range(80)}))
    removed = []

    def remove_midway(stage, done, total):
        if stage == "Embedding" and 0 < done < total and not removed:
            removed.append(other.remove(corpus))

    brain.add(corpus, write("stays.md", "The canteen opens at noon."), progress=remove_midway)
    assert (removed, ids(brain)) == ([81], ["stays.md"])
    assert PUMP not in quotes(brain) + quotes(brain, "红隼泵有多重？")
    assert brain.knowledge.indexes.status()["awaiting_embedding"] == 0


def test_a_loaders_fault_spares_the_other_files(write, open_brain):
    write("home/plugins/notes.py", GATE.replace("lambda: None", "lambda: 1 / 0"))
    added = open_brain().add(write("a.note", "x"), write("b.md", PUMP))
    assert added.documents == 1
    assert "could not be read (ZeroDivisionError: division by zero)" in added.errors[0].cause


def test_the_index_matches_the_store_after_adds_and_removals_at_once(write, open_brain):
    brains, start = [open_brain() for _ in range(3)], threading.Barrier(3)

    def work(seed):
        chance, present = random.Random(seed), set()
        start.wait()
        for _ in range(8):
            name = f"{'xyz'[seed]}{chance.choice('abc')}pump"
            if name in present:
                brains[seed].remove(f"{name}.txt")
            else:
                assert not brains[seed].add(write(f"{name}.txt", f"The {name} weighs 12 kg.")).errors
            present ^= {name}
        return present

    with ThreadPoolExecutor(3) as pool:
        present = set().union(*pool.map(work, range(3)))
    for name in (f"{first}{second}pump" for first in "xyz" for second in "abc"):
        found = quotes(brains[0], f"How much does the {name} weigh?")
        assert (f"The {name} weighs 12 kg." in found) == (name in present)


@pytest.fixture
def exported(write, brain, cli, tmp_path):
    write("home/genepool/own.md", "The canteen opens at noon.")
    write("home/plugins/notes.py", GATE)
    manual = write("docs/plant/pump.md", f"---\nsupersedes: [old]\n---\n# 重量\n{PUMP}")
    brain.add(manual.parents[1], write("staff.csv", STAFF), write("corpus.jsonl", lines(a="甲。", b="")))
    assert cli("export", "all.zip").stdout == "Exported 3 documents, 1 table and 3 workspace files to all.zip\n"
    (tmp_path / "new").mkdir()
    return tmp_path / "all.zip"


def test_export_and_import_round_trip(exported, brain, cli, tmp_path):
    new = tmp_path / "new"
    assert "Left out config.yaml, plugins/notes.py" in cli("import", exported, "--home", new, "--no-wait").stdout
    assert not (new / "plugins").exists()
    (new / "config.yaml").write_text("brain: 1\n")
    assert cli("import", exported, "--setup", "--home", new).returncode == 0
    assert (new / "config.yaml.bak").read_text() == "brain: 1\n"
    with Brain.open(new) as copy:
        assert copy.listed() == brain.listed()
        contents = [sorted(str(vars(gene) | {"id": 0}) for gene in stored(one)) for one in (copy, brain)]
        assert contents[0] == contents[1]
        assert quotes(copy) == [PUMP]
        assert ".note" in copy.assembly.loaders
        assert copy.add(tmp_path / "docs", tmp_path / "staff.csv").unchanged == 2


def test_a_bad_export_changes_nothing_and_export_overwrites_nothing_else(exported, write, tmp_path):
    from brain.knowledge.transfer import export, restore

    def altered(name, change):
        with zipfile.ZipFile(exported) as old, zipfile.ZipFile(tmp_path / "altered.zip", "w") as new:
            for member in old.namelist():
                new.writestr(member, change(old.read(member)) if member == name else old.read(member))
        return tmp_path / "altered.zip"

    with Brain.open(tmp_path / "new") as brain:
        for make, cause in [
            (lambda: write("cut.zip", exported.read_bytes()[:500]), "damaged"),
            (lambda: altered("documents.jsonl", lambda content: content + b"{}\n"), "damaged"),
            (lambda: altered("export.json", lambda _: '{"brain": 2}'), "newer Local Brain"),
        ]:
            with pytest.raises(BrainError, match=cause):
                restore(brain.knowledge, brain.workspace, make(), setup=True)
        assert brain.listed() == []
        with pytest.raises(BrainError, match="already exists"):
            export(brain.knowledge, brain.workspace, tmp_path / "staff.csv")
