"""Limits, live databases, writes and output."""

import csv
import json
import sqlite3
from contextlib import closing

import pytest


@pytest.fixture
def brain_with(configure, open_brain, samples):
    """A brain with these settings. `live` makes the railway a configured source instead of an added file."""

    def make(live=None, **settings):
        if live is not None:
            settings["sources"] = {"rail": {"url": f"sqlite:///{samples / 'railway.sqlite'}", **live}}
        configure(columns={"data": settings})
        brain = open_brain()
        brain.add(*samples.glob("*" if live is None else "*.csv"))
        return brain

    return make


def run_sql(file, statement):
    with closing(sqlite3.connect(file)) as database, database:
        return database.execute(statement).fetchall()


def test_a_cut_result_says_so(brain_with):
    answer = brain_with(max_rows=3).ask("List the names of all stations")
    assert (len(answer.value["rows"]), answer.value["truncated"]) == (3, True)
    assert "max_rows" in answer.warnings[0]


def test_a_slow_query_is_stopped(brain_with, samples):
    brain = brain_with(live={})
    run_sql(samples / "railway.sqlite", "CREATE TABLE bounds AS SELECT 3 AS last")
    counting = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n, bounds WHERE i < last) SELECT i FROM n"
    run_sql(samples / "railway.sqlite", f"CREATE VIEW tick AS {counting}")
    assert brain.ask("How many ticks are there?", scope="rail").value["rows"] == [[3]]
    run_sql(samples / "railway.sqlite", "UPDATE bounds SET last = 1e15")
    assert "time limit" in brain.ask("How many ticks are there?", scope="rail", timeout=2).answer
    assert brain.ask("How many stations are there?").value["rows"] == [[4]]


def test_a_live_source_gives_current_rows(brain_with, samples):
    brain = brain_with(live={})
    assert brain.ask("How many stations are in Brill?").value["rows"] == [[1]]
    run_sql(samples / "railway.sqlite", "UPDATE station SET town = iif(id = 4, 'Derry', 'Brill')")
    assert brain.ask("How many stations are in Brill?").value["rows"] == [[3]]
    assert brain.ask("How many stations have the town 'Derry'?").value["rows"] == [[1]]


def test_a_missing_source_is_named_and_not_created(brain_with, home):
    brain = brain_with(sources={"gone": {"url": "sqlite:///gone.db"}})
    assert "gone.db" in brain.ask("How many rows are there?", scope="gone").answer
    assert brain.ask("苏州有几位读者").value["rows"] == [[2]]
    assert not (home / "gone.db").exists()


def test_adding_again_and_removing_take_effect(brain_with, samples):
    brain = brain_with()
    assert brain.ask("有几位读者").value["rows"] == [[4]]
    (samples / "读者.csv").write_text("读者编号,姓名\nR1,林小满\n", "utf-8")
    brain.add(samples / "读者.csv")
    assert brain.ask("有几位读者").value["rows"] == [[1]]
    brain.remove("railway")
    assert brain.ask("How many stations are there?").status != "answered"


@pytest.mark.parametrize("live", [None, {}])
def test_sources_are_read_only_by_default(brain_with, live):
    brain = brain_with(live=live)
    answer = brain.ask("delete the trips with a distance over 50")
    assert (answer.status, answer.confirmation) == ("unknown", None)
    assert "read-only" in answer.answer
    assert brain.ask("How many trips are there?").value["rows"] == [[4]]


@pytest.mark.parametrize(
    ("request_", "count", "check", "before", "after"),
    [
        ("把星图入门的定价改成90", 1, "星图入门的定价", 88, 90),
        ("将苏州读者的城市改为无锡", 2, "读者来自几个不同的城市", 3, 2),
        ("删除2025年的购书记录", 2, "购书记录有几条", 5, 3),
        ("删除林小满的购书记录", 3, "购书记录有几条", 5, 2),
        ("新增一本图书，书名为秋水集，定价为19.5", 1, "最低的定价是多少", 28, 19.5),
        ("set the platforms of Quay Road to 6", 1, "How many platforms does Quay Road have?", 2, 6),
        ("add a station with name Mill Lane and town Ashby", 1, "How many stations are in Ashby?", 2, 3),
    ],
)
def test_a_write_runs_once_after_confirmation(brain_with, request_, count, check, before, after):
    brain = brain_with(writable=["图书", "读者", "购书记录", "railway"])
    proposal = brain.ask(request_)
    assert proposal.status == "clarify" and f" {count} " in proposal.answer and proposal.steps[0] in proposal.answer
    assert brain.ask(check).value["rows"] == [[before]]
    assert brain.ask(f"confirm {proposal.confirmation}").value["rows"] == [[count]]
    assert brain.ask(f"confirm {proposal.confirmation}").status == "unknown"
    assert brain.ask(check).value["rows"] == [[after]]


def test_a_write_with_an_unplaced_condition_is_not_offered(brain_with):
    brain = brain_with(writable=["购书记录"])
    for request in ("删除有问题的购书记录", "删除林小满挑选的购书记录", "把阿珍的金额增加10%"):
        assert brain.ask(request).confirmation is None


def test_a_live_write_is_rolled_back_if_the_rows_have_changed(brain_with, samples):
    brain, file = brain_with(live={"writable": True}), samples / "railway.sqlite"
    stale = brain.ask("delete the local trips")
    run_sql(file, "UPDATE trip SET service = 'local'")
    assert brain.ask(f"confirm {stale.confirmation}").status == "unknown"
    brain.ask("delete the local trips", session="s")
    brain.ask("cancel", session="s")
    assert run_sql(file, "SELECT count(*) FROM trip") == [(4,)]
    brain.ask("delete trip 2", session="s")
    assert brain.ask("confirm", session="s").status == "answered"
    assert run_sql(file, "SELECT trip_id FROM trip") == [(1,), (3,), (4,)]


def test_a_write_that_breaks_a_constraint_changes_nothing(brain_with):
    brain = brain_with(writable=["railway"])
    proposal = brain.ask("delete the stations in Ashby")
    assert "FOREIGN KEY" in brain.ask(f"confirm {proposal.confirmation}").answer
    assert brain.ask("How many stations are there?").value["rows"] == [[4]]


def test_the_command_prints_tables_and_csv(cli, samples):
    assert cli("add", samples / "railway.sqlite").returncode == 0
    question = "List the name and town of each station"
    assert ["Quay", "Road", "Ashby"] in [line.split() for line in cli("ask", question).stdout.splitlines()]
    rows = list(csv.reader(cli("ask", question, "--csv").stdout.removeprefix("\ufeff").splitlines()))
    assert (rows[0], rows[-1]) == (["name", "town"], ["'=Junction", "Colne"])
    assert json.loads(cli("ask", question, "--json").stdout)["value"]["rows"][-1][0] == "=Junction"


def test_a_key_that_may_only_ask_can_neither_propose_nor_confirm(configure, cli, serve, samples):
    keys = {"ops": {"key": "ops-0123456789abcdef", "role": "admin"}, "ann": {"key": "ann-0123456789abcdef"}}
    configure(server={"keys": keys}, columns={"data": {"writable": ["railway"]}})
    assert cli("add", samples / "railway.sqlite").returncode == 0
    client = serve()

    def ask(who, question):
        headers = {"Authorization": f"Bearer {keys[who]['key']}"}
        return client.post("/v1/ask", json={"question": question}, headers=headers).json()

    refused, code = ask("ann", "delete trip 2"), ask("ops", "delete trip 2")["confirmation"]
    assert "admin" in refused["answer"] and not refused.get("confirmation")
    assert "admin" in ask("ann", f"confirm {code}")["answer"]
    assert ask("ann", "How many trips are there?")["value"]["rows"] == [[4]]
    assert ask("ops", f"confirm {code}")["value"]["rows"] == [[1]]
