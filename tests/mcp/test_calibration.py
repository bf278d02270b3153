"""`brain calibrate --summon`, and the calibration that ships."""

import json

import pytest


def write_cases(file, easy):
    cases = [{"id": f"sum-{n}", "q": f"{n}*3", "expect": {"number": 3 * n}} for n in range(easy)]
    cases += [{"id": f"far-{n}", "q": f"Who tunes organ {n}?", "expect": {"contains": ["Ines"]}} for n in range(5)]
    file.write_text("\n".join(map(json.dumps, cases)))
    return file


def test_the_bundled_calibration_is_of_the_bundled_settings(default_brain):
    """If this fails, run benchmarks/fit_summon.py."""
    status = default_brain.loop.status("s")
    assert (status.calibration.origin, status.calibration.stale) == ("bundled", False)
    assert status.calibration.threshold == status.threshold


def test_a_threshold_that_summons_for_everything_is_refitted(cli, tools, tmp_path):
    call = tools(loop__summon_threshold=0)
    done = cli("calibrate", write_cases(tmp_path / "cases.jsonl", 20), "--summon")
    assert done.returncode == 0, done.stderr
    call.brain.refresh()
    easy, status = call("summon", goal="7*3"), call("status")
    assert not easy["looping"] and status["threshold"] > 0
    expected = {
        "n": 20,
        "hard": 5,
        "false_summon_rate": 0,
        "missed_summon_rate": 0,
        "origin": "workspace",
        "stale": False,
    }
    assert status["calibration"].items() >= expected.items()
    assert status["calibration"]["p95"] == status["calibration"]["mean"] == pytest.approx(easy["intensity"])
    call.brain.configure({"thinking.min_confidence": 0.5})
    assert call("status")["calibration"]["stale"]


def test_too_few_cases_change_nothing(cli, home, tmp_path):
    before = (home / "config.yaml").read_bytes()
    done = cli("calibrate", write_cases(tmp_path / "cases.jsonl", 3), "--summon")
    assert done.returncode == 2 and "not 3" in done.stderr
    assert (home / "config.yaml").read_bytes() == before and not (home / "summon.json").exists()
