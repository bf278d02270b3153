"""Whose word counts, and the settings that steer retrieval."""

import shutil

import pytest

OLD = "# 差旅\n\n出差住宿标准为每晚300元。出差期间的洗衣费可以报销。"
NEW = "# 差旅\n\n出差住宿标准为每晚450元。"
NOISE = "A loud humming noise means that the {} is loose."


def test_sources_that_disagree_are_both_shown(library):
    answer = library({"甲": OLD, "乙": NEW}).ask("出差住宿标准是多少")
    assert answer.status == "answered"
    assert {source.document for source in answer.sources[:2]} == {"甲.md", "乙.md"}
    for text in (answer.answer, *answer.warnings):
        assert "300元" in text and "450元" in text
    assert len(answer.warnings) == 1


def test_a_ban_disagrees_with_a_permission(library):
    rule = "Contractors may {}use the staff car park at weekends."
    answer = library({"a": rule.format(""), "b": rule.format("not ")}).ask("May contractors use the staff car park?")
    assert "disagree" in answer.warnings[0]


def test_sources_that_agree_raise_no_doubt(library):
    answer = library({"a": "试用期为三个月。", "b": "试用期为 3 个月。"}).ask("试用期多久")
    assert (answer.status, list(answer.warnings)) == ("answered", [])


def test_a_superseded_document_speaks_only_where_the_new_one_is_silent(library):
    brain = library({"旧制度": OLD, "新制度": f"---\nsupersedes: 旧制度\n---\n{NEW}"})
    answer = brain.ask("出差住宿标准是多少")
    assert (answer.answer, list(answer.warnings)) == ("出差住宿标准为每晚450元。", [])
    answer = brain.ask("出差期间的洗衣费可以报销吗")
    assert "洗衣费" in answer.answer
    assert "取代" in answer.warnings[0]


def test_the_users_documents_outrank_the_starter_pool_which_can_be_switched_off(library, configure):
    brain = library(
        {"ours": "本厂设备的UDP首部有12字节。排查TCP三次握手失败要先看防火墙。"}, knowledge={"starter": True}
    )
    assert "12字节" in brain.ask("UDP首部有多少字节").answer
    assert brain.ask("什么是TCP三次握手").sources[0].document.startswith("genepool/")
    configure(knowledge={"starter": False})
    brain.refresh()
    assert not [s for s in brain.ask("什么是TCP三次握手").sources if s.document.startswith("genepool/")]


def test_the_starter_pool_stays_out_of_calculations_and_scraps(library):
    brain = library({}, knowledge={"starter": True})
    sums = ["电阻470欧，电流多大", "增殖因数1.25，反应性多少", "half-life 12 days, what activity?", "1/0", "9^9^9"]
    for question in [*sums, "%s", "確認", "who is on call", "今天" * 2000]:
        assert brain.ask(question).status == "unknown", question


@pytest.mark.parametrize("favoured", ["pumps", "fans"])
def test_cortex_weights_break_a_tie(library, favoured):
    files = {"pumps/a": NOISE.format("impeller"), "fans/b": NOISE.format("blade")}
    brain = library(files, cortex_weights={favoured: {"hearing": 0.9}})
    assert brain.ask("What does a loud humming noise mean?").sources[0].document.startswith(favoured)


@pytest.mark.parametrize("boost", [0, 2])
def test_the_domain_boost_lifts_passages_of_the_questions_domain(library, events, boost):
    files = {"hr/a": "Badges are issued at the desk in the hall.", "it/b": "Badges are issued online."}
    brain = library(files, thinking={"domain_boost": boost}, perception={"domains": {"hr": ["badge"]}})
    found = events(brain, brain.ask("Where are badges issued?"), "retrieved")[0]["genes"]
    assert found[0]["document"] == ("hr/a.md" if boost else "it/b.md")


@pytest.mark.parametrize(("share", "documents"), [(0.05, ["a.md", "b.md"]), (0.9, ["a.md"])])
def test_a_passage_needs_its_share_of_the_best_score(library, events, share, documents):
    files = {"a": "The crane lifts nine tonnes.", "b": "The crane is yellow."}
    brain = library(files, thinking={"bm25_min_score": share})
    assert events(brain, brain.ask("How many tonnes does the crane lift?"), "read")[0]["documents"] == documents


@pytest.mark.parametrize(("threshold", "methods"), [(0.1, ["bm25"]), (0.9, ["bm25", "loose"])])
def test_the_cascade_stops_when_it_is_sure_and_says_why_it_has_no_models(library, events, threshold, methods):
    brain = library({"a": "The compressor is serviced in March."}, thinking={"early_exit_confidence": threshold})
    answer = brain.ask("When is the comprassar serviced?")
    assert [details["method"] for details in events(brain, answer, "retrieved")] == methods
    assert events(brain, answer, "no_models") == [{"cause": "models.enabled is false"}]


def test_a_scope_leaves_out_other_documents(library):
    answer = library({"甲": OLD, "乙": NEW}).ask("出差住宿标准是多少", scope="乙.md")
    assert (answer.answer, list(answer.warnings)) == ("出差住宿标准为每晚450元。", [])


@pytest.mark.embedded
def test_a_lost_keyword_index_is_rebuilt(library, home, open_brain):
    library({"乙": NEW}).close()
    shutil.rmtree(home / "data" / "keywords")
    assert "450元" in open_brain().ask("出差住宿标准是多少").answer
