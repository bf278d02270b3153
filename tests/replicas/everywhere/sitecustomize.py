"""With this folder on PYTHONPATH, every workspace that a test opens, in any process, has a database of its own.

That runs the ordinary tests on another back end: TEST_BACKEND is `postgres`, or `opensearch` for both servers.
"""

import os
from functools import cache
from hashlib import sha256

from brain.core.config import Config

load = Config.load.__func__


@cache
def database_for(folder):
    import psycopg

    server, name = os.environ["TEST_POSTGRES_URL"], f"w{sha256(os.fsencode(folder)).hexdigest()[:20]}"
    with psycopg.connect(server, autocommit=True) as connection:
        connection.execute("SELECT pg_advisory_lock(hashtext(%s))", [name])
        if not connection.execute("SELECT 1 FROM pg_database WHERE datname = %s", [name]).fetchone():
            connection.execute(f"CREATE DATABASE {name}")
    return f"{server.rpartition('/')[0]}/{name}"


@classmethod
def load_shared(cls, file, environment, *others):
    servers = {"BRAIN_STORE__URL": database_for(file.parent)}
    if os.environ["TEST_BACKEND"] == "opensearch":
        servers |= {"BRAIN_INDEX__URL": os.environ["TEST_OPENSEARCH_URL"], "BRAIN_INDEX__SHARDS": "2"}
    return load(cls, file, {**servers, **environment}, *others)


Config.load = load_shared
