"""A second start reads the units from the user's cache, and a damaged cache costs only time."""

import sys

import pytest

QUESTION = "电压18V，电阻90欧，电流多大"


@pytest.mark.skipif(sys.platform != "linux", reason="the cache is moved by XDG_CACHE_HOME")
def test_pint_is_imported_once_and_again_only_for_what_is_damaged(cli, tmp_path):
    def heavy_imports():
        done = cli("ask", QUESTION, XDG_CACHE_HOME=str(tmp_path / "cache"), PYTHONPROFILEIMPORTTIME="1")
        assert "200 mA" in done.stdout
        return {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()} & {"pint", "sympy"}

    assert heavy_imports() == {"pint"}
    assert heavy_imports() == set()
    [file] = tmp_path.glob("cache/*/units-*")
    kept = file.read_bytes()
    file.write_bytes(kept[: len(kept) // 2] + b'\xff\n["V", "one", 0, {}, {}]\n7\n["A", 1, 0, [], {}]')
    assert heavy_imports() == {"pint"}
