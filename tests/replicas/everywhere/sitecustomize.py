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
    url = f"{server.rpartition('/')[0]}/{name}"
    with psycopg.connect(server, autocommit=True) as connection:
        connection.execute("SELECT pg_advisory_lock(hashtext(%s))", [name])
        if not connection.execute("SELECT 1 FROM pg_database WHERE datname = %s", [name]).fetchone():
            copied = (mark := folder / ".database").exists()  # a copy of a workspace gets a copy of its database
            connection.execute(f"CREATE DATABASE {name} TEMPLATE {mark.read_text() if copied else 'template1'}")
            mark.write_text(name)
            if copied:
                with psycopg.connect(url) as copy:
                    copy.execute("UPDATE identity SET id = %s", [name])
    return url


@classmethod
def load_shared(cls, file, environment, *others):
    servers = {"BRAIN_STORE__URL": database_for(file.parent)}
    if os.environ["TEST_BACKEND"] == "opensearch":
        servers["BRAIN_INDEX__URL"] = os.environ["TEST_OPENSEARCH_URL"]
    return load(cls, file, {**servers, **environment}, *others)


Config.load = load_shared
