"""The concept graph: the starter, a user's YAML, and what documents say."""

import pytest

from brain.core.errors import InputError
from brain.knowledge.concepts.graph import Graph

OWN = """# 焊接车间常见的缺陷，以及它们的原因。
concepts:
  dross: {names: [浮渣], causes: [cold joint]}
  stale flux: {causes: [dross]}
"""


def edges(brain, concept, **options):
    drawn = brain.assembly.once(Graph).neighbourhood(concept, **options)
    assert {edge[end] for edge in drawn["edges"] for end in ("source", "target")} == {n["id"] for n in drawn["nodes"]}
    return {(edge["source"], edge["relation"], edge["target"]): edge for edge in drawn["edges"]}


def test_the_starter_is_large_and_has_no_stray_name(brain):
    declared = brain.assembly.once(Graph).declared
    entries = {name for file in brain.workspace.files("genepool", "**/*concepts.yaml").values() for name in _keys(file)}
    assert len(declared.concepts) == len(entries) >= 150  # a misspelt target would be one concept more
    assert len(declared.arcs) >= 200
    assert {arc.relation for arc in declared.arcs} == {"IS_A", "PART_OF", "DEPENDS_ON", "CAUSES"}


def _keys(file):
    return [line.partition(":")[0].strip() for line in file.read_text("utf-8").splitlines() if line.startswith("  ")]


@pytest.mark.parametrize(
    ("concept", "edge"),
    [
        ("CW-30", ("CW-30", "IS_A", "风冷式冷水机")),
        ("制冷量", ("制冷量", "DEPENDS_ON", "冷凝温度")),
        ("翅片积灰", ("防尘网破损", "CAUSES", "翅片积灰")),
        ("面板不亮", ("保险丝熔断", "CAUSES", "面板不亮")),
        ("膨胀阀", ("膨胀阀", "PART_OF", "CW-30")),
        ("TK-9", ("TK-9", "IS_A", "electric kiln")),
        ("kiln", ("controller", "PART_OF", "kiln")),
        ("pinholes", ("dust on the bisque", "CAUSES", "Pinholes")),
    ],
)
def test_a_document_s_edge_comes_with_its_sentence(brain, concept, edge):
    found = edges(brain, concept)[edge]
    assert not found["declared"]
    assert edge[0] in found["quote"]


def test_what_is_denied_is_no_edge(brain):
    assert not edges(brain, "环境湿度")
    assert not edges(brain, "crawling")


def test_edges_come_and_go_with_their_documents(reading):
    brain = reading({"a.md": "Dross causes cold joints.", "b.md": "Stale flux leads to dross."})
    assert len(edges(brain, "stale flux")) == 1
    assert len(edges(brain, "stale flux", depth=2)) == 2
    brain.remove("a.md")
    assert len(edges(brain, "stale flux", depth=2)) == 1


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gb18030"])
def test_a_user_s_yaml_is_read_after_an_edit_and_cited(reading, home, encoding):
    brain = reading({})
    assert not edges(brain, "浮渣")
    (home / "genepool" / "solder.concepts.yaml").write_text(OWN, encoding, newline="\r\n")
    brain.refresh()
    assert ("stale flux", "CAUSES", "浮渣") in edges(brain, "浮渣")
    answer = brain.ask("What causes a cold joint?")
    assert [source.document for source in answer.sources] == ["genepool/solder.concepts.yaml"] * 2
    assert answer.provenance == ["genepool"]


def test_a_faulty_file_is_named_with_its_line_and_the_rest_go_on(reading, home):
    (home / "genepool" / "good.concepts.yaml").write_text(OWN, "utf-8")
    (home / "genepool" / "bad.concepts.yaml").write_text("concepts:\n  slag: {cause: [pits]}\n", "utf-8")
    brain = reading({})
    [problem] = map(str, brain.problems())
    assert "bad.concepts.yaml:2" in problem
    assert "`causes`" in problem
    assert edges(brain, "dross")


def test_retrieval_reaches_over_the_graph_for_a_missing_concept(reading, home, context_of):
    (home / "genepool" / "solder.concepts.yaml").write_text(OWN, "utf-8")
    texts = {"a.md": "Reheat a cold joint until it shines."}
    for reach, documents in ((1, ["a.md"]), (0, [])):
        hits = context_of(reading(texts, reasoning={"reach": reach})).retrieve("dross")
        assert [hit.gene.document for hit in hits] == documents


@pytest.mark.parametrize("arguments", [(" ",), ("x" * 999,), ("TCP", 0), ("TCP", 9), ("TCP", 1, 10**6)])
def test_a_bad_neighbourhood_is_refused(brain, arguments):
    with pytest.raises(InputError):
        brain.assembly.once(Graph).neighbourhood(*arguments)
