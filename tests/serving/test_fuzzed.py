"""No request that schemathesis makes from /openapi.json gets a 5xx. `TEST_EXAMPLES=200` runs it in full."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

HOOKS = Path(__file__).with_name("fuzzing_hooks.py")
FILLED = max((Path(__file__).parents[1] / "durability" / "formats").glob("*.zip"))


def test_no_request_is_a_fault_of_the_server(home, serve):
    pytest.importorskip("schemathesis")
    shutil.unpack_archive(FILLED, home)
    server, examples = serve(), os.environ.get("TEST_EXAMPLES")
    options = {
        "--checks": "not_a_server_error,response_schema_conformance,content_type_conformance",
        "--phases": "coverage,fuzzing,stateful" if examples else "fuzzing",
        "--max-examples": examples or "4",
        "--seed": os.environ.get("TEST_SEED", "1"),
        "--suppress-health-check": "all",
        "--generation-database": "none",
    }
    command = [sys.executable, "-m", "schemathesis.cli", "run", str(server.base_url.join("/openapi.json"))]
    command += [f"{name}={value}" for name, value in options.items()]
    environment = os.environ | {"NO_PROXY": "*", "PYTHONUTF8": "1", "SCHEMATHESIS_HOOKS": str(HOOKS)}
    done = subprocess.run(command, cwd=home.parent, env=environment, capture_output=True, encoding="utf-8")
    counts = "\n".join(re.findall(r"brain_http_requests_total(\{.*)", server.get("/metrics").text))
    print(done.stdout[-20_000:], counts, sep="\n")
    assert done.returncode == 0, done.stderr
    assert counts.count('status="200"') > 25  # routes that it got into
    assert '"exception"' not in server.log.read_text("utf-8")
