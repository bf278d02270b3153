"""A live source on a real PostgreSQL server. Set TEST_POSTGRES_URL to a database in which schemas may be made."""

import os
import uuid

import pytest
import sqlalchemy as sql

NOW = "2026-03-10T09:00:00+08:00"
SCHEMA = """
CREATE TYPE stage AS ENUM ('open', 'shipped');
CREATE TABLE customer (id serial PRIMARY KEY, name varchar(40), town text, is_member boolean, token uuid, tags jsonb);
CREATE TABLE "Order" (
    id serial PRIMARY KEY, customer_id int REFERENCES customer, placed timestamptz, due date, status stage,
    quantity int, price numeric(8, 2), weight real
);
CREATE TABLE 仓库 (名称 text, 面积 text);
INSERT INTO customer VALUES (DEFAULT, 'Acme', 'Leeds', true, gen_random_uuid(), '{"a": 1}'),
    (DEFAULT, 'Birch 100%', 'Leeds', false, NULL, '[]'), (DEFAULT, 'Crane', 'York', true, NULL, NULL);
INSERT INTO "Order" VALUES (DEFAULT, 1, '2026-02-10 12:00Z', '2026-03-01', 'shipped', 2, 10.50, 0.1),
    (DEFAULT, 1, '2026-02-20 12:00Z', '2026-04-01', 'open', 1, 99.99, 7.3),
    (DEFAULT, 2, '2025-11-05 12:00Z', NULL, 'open', 5, 4, 7.3);
INSERT INTO 仓库 VALUES ('东库', '90'), ('西库', '1200');
"""


@pytest.fixture
def server():
    """An engine for a schema of its own."""
    if not (url := os.environ.get("TEST_POSTGRES_URL")):
        pytest.skip("set TEST_POSTGRES_URL")
    name = f"test_{uuid.uuid4().hex}"
    address = (
        sql.make_url(url).set(drivername="postgresql+psycopg").update_query_dict({"options": f"-csearch_path={name}"})
    )
    engine = sql.create_engine(address, poolclass=sql.NullPool)
    run(engine, f"CREATE SCHEMA {name}; {SCHEMA}")
    yield engine
    run(engine, f"DROP SCHEMA {name} CASCADE")


def run(engine, statements):
    with engine.begin() as connection:
        result = connection.exec_driver_sql(statements.replace("%", "%%"))
        return result.all() if result.returns_rows else None


@pytest.fixture
def connect(server, configure, open_brain):
    def ask_it(**source):
        url = server.url.render_as_string(hide_password=False)
        configure(columns={"data": {"max_rows": 2, "sources": {"erp": {"url": url, **source}}}})
        brain = open_brain()
        return lambda question, **options: brain.ask(question, now=NOW, scope="erp", **options)

    return ask_it


def test_questions_over_its_types(connect):
    ask = connect()
    wanted = {
        "How many customers are in Leeds?": [[2]],
        "How many customers are members?": [[2]],
        "How many orders are open?": [[2]],
        "How many orders were placed last month?": [[2]],
        "total amount of orders for Acme": [[120.99]],
        "number of orders per quarter": [[1, "2025-Q4"], [2, "2026-Q1"]],
        "number of orders per month": [[1, "2025-11"], [2, "2026-02"]],
        "names of customers with no orders": [["Crane"]],
        "How many customers have more than 1 order?": [[1]],
        "How many customer names contain '%'?": [[1]],
        "How many orders have a status that contains 'ship'?": [[1]],
        "How many orders have an empty status?": [[0]],
        "What is the due date of the order with the highest price?": [["2026-04-01", 99.99]],
        "ids of the orders with the highest weight": [[2, 7.3], [3, 7.3]],
        "面积最大的仓库": [["西库", 1200]],
    }
    for question, rows in wanted.items():
        answer = ask(question)
        assert answer.value and answer.value["rows"] == rows, (question, answer.answer)
    assert ask("List the names of all customers").value["truncated"]


def test_a_question_cannot_write_even_through_a_view(connect, server):
    run(server, "CREATE SEQUENCE counter; CREATE TABLE bounds AS SELECT 0 AS step")
    run(
        server, "CREATE VIEW ticket AS SELECT CASE WHEN step > 0 THEN nextval('counter') ELSE 1 END AS fare FROM bounds"
    )
    ask = connect(writable=True)
    assert ask("What is the highest fare?").value["rows"] == [[1]]
    run(server, "UPDATE bounds SET step = 1")
    assert "read-only transaction" in ask("What is the highest fare?").answer
    assert run(server, "SELECT is_called FROM counter") == [(False,)]


def test_the_server_stops_a_slow_query(connect, server):
    run(server, "CREATE TABLE bounds AS SELECT 0 AS pause")
    run(server, "CREATE VIEW tick AS SELECT pause FROM bounds, pg_sleep(pause)")
    ask = connect()
    assert ask("How many ticks are there?").value["rows"] == [[1]]
    run(server, "UPDATE bounds SET pause = 600")
    assert "time limit" in ask("How many ticks are there?", timeout=2).answer
    assert run(server, "SELECT count(*) FROM pg_stat_activity WHERE wait_event = 'PgSleep'") == [(0,)]
    assert ask("How many customers are there?").value["rows"] == [[3]]


def test_it_is_read_only_unless_marked(connect):
    assert "read-only" in connect()("delete the open orders").answer


def test_confirmed_writes(connect, server):
    ask = connect(writable=True)

    def confirmed(request):
        proposal = ask(request)
        assert proposal.confirmation, (request, proposal.answer)
        return ask(f"confirm {proposal.confirmation}")

    for request in (
        "set the town of Crane to Hull",
        "add a customer with name Dale and town Hull",
        "set the due date of order 3 to 2026-05-01",
        "set the status of order 3 to shipped",
        "delete the open orders",
    ):
        done = confirmed(request)
        assert done.status == "answered", (request, done.answer)
    assert "foreign key" in confirmed("delete the customers in Leeds").answer
    assert run(server, "SELECT town FROM customer ORDER BY id") == [("Leeds",), ("Leeds",), ("Hull",), ("Hull",)]
    assert run(server, 'SELECT id, due::text FROM "Order" ORDER BY id') == [(1, "2026-03-01"), (3, "2026-05-01")]
