"""A workspace of any earlier format moves to PostgreSQL whole."""

import os
import secrets
import shutil

import pytest
import sqlalchemy as sql


def test_it_is_whole_after_brain_migrate(any_format, home, cli, open_brain, whole, monkeypatch):
    url = sql.make_url(os.environ.get("TEST_POSTGRES_URL") or pytest.skip("set TEST_POSTGRES_URL"))
    server = sql.create_engine(url.set(drivername="postgresql+psycopg"), poolclass=sql.NullPool)
    with server.connect().execution_options(isolation_level="AUTOCOMMIT") as connection:
        connection.exec_driver_sql(f"CREATE DATABASE {(name := f'test_{secrets.token_hex(8)}')}")
        try:
            monkeypatch.setenv("BRAIN_STORE__URL", url.set(database=name).render_as_string(hide_password=False))
            assert cli("migrate").returncode == 0
            shutil.rmtree(home / "data")
            with open_brain() as brain:
                whole(brain)
        finally:
            connection.exec_driver_sql(f"DROP DATABASE {name} WITH (FORCE)")
