"""Installing outside the checkout. It takes minutes and a package index, so it runs only with TEST_INSTALL=1."""

import json
import os
import re
import shutil
import subprocess
import venv
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(not os.environ.get("TEST_INSTALL"), reason="set TEST_INSTALL=1")
CHECKOUT = Path(__file__).parents[2]


def run(*command, cwd=None):
    done = subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def scripts(tmp_path_factory):
    """The scripts folder of a new environment. Both ways of installing share it, and so share the dependencies."""
    folder = tmp_path_factory.mktemp("venv")
    venv.create(folder, with_pip=True)
    return folder / ("Scripts" if os.name == "nt" else "bin")


@pytest.fixture
def repository(tmp_path):
    """The checkout as it is now, committed to a repository of its own."""
    folder = tmp_path / "repository"
    shutil.copytree(CHECKOUT, folder, ignore=shutil.ignore_patterns(".git", ".venv", ".*_cache", "__pycache__"))
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"]
    for arguments in (["init"], ["add", "."], [*identity, "commit", "-m", "All"]):
        run("git", *arguments, cwd=folder)
    return folder


@pytest.mark.parametrize("way", ["wheel", "git"])
def test_an_installed_copy_answers(scripts, repository, tmp_path, way):
    pip, brain, home = (scripts / "python", "-m", "pip"), scripts / "brain", tmp_path / "home"
    source = f"git+{repository.as_uri()}"
    if way == "wheel":
        run(*pip, "wheel", "--no-deps", "--wheel-dir", tmp_path, repository)
        [source] = tmp_path.glob("*.whl")
    run(*pip, "uninstall", "--yes", "local-brain")
    run(*pip, "install", source)
    repository.rename(tmp_path / "gone")
    run(brain, "init", home)
    config = home / "config.yaml"
    patient = re.sub(r"(timeout|deadline): \d+", r"\1: 600", config.read_text("utf-8"))  # for a busy machine
    config.write_text(patient, "utf-8")

    def ask(*question):
        return json.loads(run(brain, "ask", *question, "--json", cwd=home))

    assert ask("12V 100欧姆电流多少")["value"] == {"kind": "quantity", "number": pytest.approx(0.12), "unit": "A"}
    assert ask("今天星期几", "--now", "2030-01-02")["value"] == {"kind": "date", "date": "2030-01-02"}
    assert "握手" in ask("什么是TCP三次握手")["sources"][0]["quote"]
    assert ask("解方程 x^2 = 4")["status"] == "answered"  # in a worker process
    assert "no problems" in run(brain, "check", cwd=home)
