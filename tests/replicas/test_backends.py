"""Every store and every index does the same."""

import json
import random
import threading
from concurrent.futures import ThreadPoolExecutor, wait

import numpy as np
import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from rank_bm25 import BM25Okapi

from brain import Brain, BrainError
from brain.knowledge.gaps import commonest_gaps
from brain.knowledge.neighbours import Neighbours, SharedNeighbours, pack
from brain.migration import metadata
from brain.store.replicas import own
from brain.store.vectors import VectorTable

ODD = "a\0b \\u0000 \ufdd0 \ufdd00041 NaN 😀"


def jsonl(rows):
    return "\n".join(map(json.dumps, rows))


@pytest.mark.filterwarnings("ignore:Did not recognize type .halfvec")
def test_the_migrations_make_exactly_the_declared_tables(backend, opened):
    store = opened("a", **backend).knowledge.store
    with store.read() as connection:
        context = MigrationContext.configure(connection, opts={"compare_type": False})
        assert compare_metadata(context, [metadata, own] if store.shared else metadata) == []


def test_a_store_from_a_newer_version_is_refused(backend, opened):
    with opened("a", **backend).knowledge.store.write() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(BrainError, match="made by a newer Local Brain"):
        opened("a", **backend)


def test_many_may_open_a_new_store_and_write_at_once(backend, workspace, write):
    def work(number):
        with Brain.open(home) as brain:
            brain.add(write(f"{number}.txt", f"Locker {number} is opened with a brass key."))
            brain.teach(f"Who keeps gate {number}?", f"Warden {number}")

    home = workspace("a", **backend)
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(work, range(4)))
    with Brain.open(home) as brain:
        brain.knowledge.catch_up()
        assert len(brain.knowledge.indexes.keywords.search({"brass": 1}, 10, None)) == 4
        assert [brain.ask(f"Who keeps gate {n}?").answer for n in range(4)] == [f"Warden {n}" for n in range(4)]


def test_any_text_comes_back_as_it_was(backend, opened, write):
    brain = opened("a", **backend)
    text = f"The kiln is fired at 1240 degrees. {ODD}"
    file = write("odd.jsonl", jsonl([{"id": ODD, "title": "Kiln " + "x" * 70_000, "text": text}]))
    assert not brain.add(file).errors
    [listed] = brain.listed()
    [gene] = brain.knowledge.documents.genes([brain.knowledge.indexes.keywords.opening(listed.id)]).values()
    assert (listed.id, gene.text, brain.knowledge.originals.read(ODD)) == (ODD, text, file.read_bytes())

    first = brain.ask("2+3", session=ODD, scope=ODD)
    assert not first.warnings
    second = brain.trace(brain.ask("4+5", session=ODD).trace_id)
    assert (second["request"]["session"], second["turns"][0]["question"]) == (ODD, "2+3")
    with pytest.raises(BrainError, match="no lesson"):
        brain.learning.forget(1 << 40)


def test_what_json_has_no_word_for_does_not_stop_the_traces(backend, opened):
    brain = opened("a", **backend)
    odd = {"lone": "\ud800", "nul": ODD, "far": [float("inf"), -float("inf")], "none": float("nan")}
    brain.observers.append(lambda trace: trace.update(odd=odd))
    stored = brain.trace(brain.ask("Who built the zeppelin hangar?").trace_id)["odd"]
    assert [stored[key] for key in ("lone", "nul", "far")] == [odd[key] for key in ("lone", "nul", "far")]
    assert [gap.asked for gap in commonest_gaps(brain.knowledge.store, 5)] == [1]


def test_an_id_too_long_for_postgresql_fails_only_its_file(database, opened, write):
    brain = opened("a", store={"url": database})
    long = write("long.jsonl", jsonl([{"id": random.Random(0).randbytes(3000).hex(), "text": "Some words."}]))
    added = brain.add(long, write("short.txt", "Other words."))
    assert ["too long for PostgreSQL" in error.cause for error in added.errors] == [True]
    assert [one.id for one in brain.listed()] == ["short.txt"]


def test_scores_are_bm25_over_the_whole_corpus(backend, opened, write):
    chance, words = random.Random(1), [f"w{letter}{other}x" for letter in "abcdefgh" for other in "klmnp"]
    texts = [chance.choices(words, [1 / (n + 1) for n in range(40)], k=chance.randint(5, 30)) for _ in range(120)]
    brain = opened("a", **backend)
    brain.add(
        write("c.jsonl", jsonl({"id": f"{n:03}", "title": "-", "text": " ".join(t)} for n, t in enumerate(texts)))
    )
    keywords, reference = brain.knowledge.indexes.keywords, BM25Okapi(texts, k1=1.2)
    counts = {word: sum(word in text for text in texts) for word in words}
    reference.idf = {word: np.log(1 + (120 - n + 0.5) / (n + 0.5)) for word, n in counts.items()}  # Lucene's
    assert (keywords.size(), keywords.frequencies([*words, "none"])) == (120, counts | {"none": 0})
    for _ in range(10):
        one, other = chance.sample(words, 2)
        expected = reference.get_scores([one, other, other])
        found = keywords.search({one: 1, other: 2}, 8, None)
        assert list(found.values()) == pytest.approx(sorted(expected, reverse=True)[: len(found)], rel=1e-4)
        genes = brain.knowledge.documents.genes(list(found))
        assert found == pytest.approx({at: expected[int(gene.document)] for at, gene in genes.items()}, rel=1e-4)


def test_an_index_knows_scopes_spellings_and_successors_and_follows_changes(backend, opened, write):
    brain = opened("a", **backend)
    brain.add(write("old.md", "# Travel\n\nThe allowance is 40 pounds.\n\n# Meals\n\n午餐补贴为 30 元。"), domain="hr")
    brain.add(write("new.md", "The allowance is 55 pounds."), supersedes=["old.md"])
    keywords, genes = brain.knowledge.indexes.keywords, brain.knowledge.documents.genes

    def documents(term, scope=None):
        return sorted(gene.document for gene in genes(list(keywords.search({term: 1}, 9, scope))).values())

    old, new = keywords.opening("old.md"), keywords.opening("new.md")
    assert (genes([old])[old].text, keywords.opening("none.md")) == ("The allowance is 40 pounds.", None)
    assert [keywords.successor(gene) for gene in genes([old, new]).values()] == [new, None]
    assert (documents("pound"), documents("pound", "HR"), documents("补贴")) == (
        ["new.md", "old.md"],
        *[["old.md"]] * 2,
    )
    assert (set(keywords.within([old, new], "new")), set(keywords.within([], "new"))) == ({new}, set())
    assert (keywords.kin("pounf", 4), keywords.kin("pound", 4)) == (["pound"], [])
    assert len(keywords.search({f"t{n}": 1 for n in range(3000)} | {"pound": 1}, 1000, None)) == 2

    brain.add(write("old.md", "The allowance is 45 euros."))
    assert (documents("pound"), documents("euro"), keywords.size()) == (["new.md"], ["old.md"], 2)
    brain.remove("new.md")
    assert (keywords.search({"pound": 1}, 9, None), keywords.size()) == ({}, 1)


def test_the_nearest_vectors_are_found_with_and_without_a_graph(backend, opened, write, tmp_path):
    brain = opened("a", **backend)
    brain.add(write("c.jsonl", jsonl({"id": str(n), "text": f"Passage {n}."} for n in range(300))))
    table = VectorTable(store := brain.knowledge.store, "model")
    points = dict(zip(table.awaiting(300), np.random.default_rng(0).normal(size=(300, 24)), strict=True))
    points = {gene: point / np.linalg.norm(point) for gene, point in points.items()}
    table.put(packed := {gene: pack(point) for gene, point in points.items()})
    assert (table.get(list(points)), table.count_awaiting()) == (packed, 0)

    neighbours = (SharedNeighbours if store.shared else Neighbours)(tmp_path / "vectors", table)
    for most_exact in (1000, 100) if store.shared else (1000,):  # the embedded graph needs the `dense` extra
        neighbours.link(most_exact, threading.Event())
        for point in list(points.values())[:10]:
            best = sorted(points, key=lambda gene: -points[gene] @ point)
            found = neighbours.nearest(point, 10, 1)
            assert found[0] == best[0]
            assert set(best[:5]) <= set(found) <= set(best[:15])
    if store.shared:
        with store.read() as connection:
            made = connection.exec_driver_sql("SELECT indexdef FROM pg_indexes WHERE tablename = 'vectors'").scalars()
            assert sum("hnsw" in one for one in made) == 1


def test_a_table_is_in_the_store_and_its_copy_may_be_lost(backend, opened, write):
    brain = opened("a", **backend, columns={"data": {"writable": ["parcels"]}})
    brain.add(write("parcels.csv", "town,weight\nAshby,3\nBrill,5\nCorby,9\n"))
    code = brain.ask("Delete the parcels whose town is Corby").confirmation
    assert brain.ask(f"confirm {code}").status == "answered"
    [copy] = (brain.workspace.data / "tables").iterdir()
    for damage in (copy.unlink, lambda: copy.write_bytes(b"cut short")):
        damage()
        assert brain.ask("What is the total weight of parcels?").value["rows"] == [[8]]

    [file] = brain.knowledge.tables.listed()
    assert brain.knowledge.tables.rewrite(file, lambda _: brain.knowledge.tables.rewrite(file, bool)) is False


def test_revisions_become_visible_in_their_order(backend, opened):
    first, second = opened("a", **backend), opened("b" if backend else "a", **backend)
    with ThreadPoolExecutor(1) as pool:
        with first.learning.log.change("taught", "slowly") as slow:
            later = pool.submit(second.teach, "Who keeps the gate?", "Mina")
            assert not wait([later], timeout=2).done
            assert second.learning.log.revision() < slow.revision
        later.result()
    assert second.learning.log.revision() == slow.revision + 1
