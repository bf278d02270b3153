"""A second start reads the units and the packs from the user's cache, and a damaged cache costs only time."""

import sys

import pytest

QUESTION = "电压18V，电阻90欧，电流多大"
PACK = """
pack: lifts
quantities:
  feed: {{unit: m/s, names: [feed]}}
  lift: {{unit: m/s, names: [lift]}}
formulas:
  - {{id: lift, names: [pump curve], equation: lift = {factor} * feed}}
"""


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


@pytest.mark.skipif(sys.platform != "linux", reason="the cache is moved by XDG_CACHE_HOME")
def test_a_stale_or_damaged_copy_of_a_pack_is_not_used(cli, home, tmp_path):
    def answer(factor):
        (home / "plugins" / "lifts.yaml").write_text(PACK.format(factor=factor) + "# padding\n" * 300)
        return cli("ask", "feed 2 m/s, what is the lift?", XDG_CACHE_HOME=str(tmp_path / "cache")).stdout

    assert "= 6 m/s" in answer(3)
    assert "= 8 m/s" in answer(4)
    [copy] = [file for file in tmp_path.glob("cache/*/parsed/*") if b"4 * feed" in file.read_bytes()]
    copy.write_bytes(copy.read_bytes().replace(b"4 * feed", b"5 * feed"))
    assert "= 8 m/s" in answer(4)
