"""A column that raises, hangs, exits or eats memory harms nothing but itself."""

import os
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

MOODY = """
word = question.text.split()[-1]
if word == "raise": raise KeyError("rota")
if word == "hang": time.sleep(600)
if word == "spin": 9**9**9
if word == "exit": sys.exit(3)
if word == "die": os._exit(3)
if word == "eat": self.hoard = [bytearray(50 << 20) for _ in range(20)]
if word == "chatter": print("noise"); sys.stdin.read(); context.note("said", what=lambda: 0)
return Candidate(str(os.getpid()), 1)
"""
WAITING = "import builtins; builtins.entered.append(1); builtins.gate.wait(); return Candidate('through', 1)"


@pytest.fixture
def outcomes(noted):
    return lambda brain, answer: {tried["column"]: tried["outcome"] for tried in noted(brain, answer, "column")}


@pytest.fixture
def with_fallback(column, bare, open_brain):
    """A brain whose `moody` column falls back on `steady`."""

    def make(body=MOODY, thinking=None, **rules):
        column("moody", body)
        column("steady", "return Candidate('steady', 1)")
        bare(columns={"moody": {"fallback": ["steady"], **rules}}, thinking=thinking)
        return open_brain()

    return make


@pytest.fixture
def gate(monkeypatch):
    """What a WAITING column waits at. Its `entered` has an item for each call."""
    gate = threading.Event()
    gate.entered = []
    monkeypatch.setattr("builtins.gate", gate, raising=False)
    monkeypatch.setattr("builtins.entered", gate.entered, raising=False)
    yield gate
    gate.set()


def test_a_question_goes_down_the_fallback_chain_and_no_further(column, bare, open_brain, outcomes):
    column("one", "return None")
    column("two", "return Candidate('unsure', 0.5)")
    column("three", "return Candidate('sure', 0.9)")
    column("four", "return Candidate('surer', 1)")
    bare(columns={"one": {"fallback": ["two"]}, "two": {"fallback": ["one", "three", "four"]}})
    brain = open_brain()
    answer = brain.ask("one")
    assert (answer.answer, answer.intent, answer.warnings) == ("sure", "THREE", [])
    assert outcomes(brain, answer) == {"one": "declined", "two": "proposed", "three": "proposed"}


def test_a_reflex_is_asked_first_but_its_doubts_yield_to_routing(column, plugin, open_brain):
    column("routed", "return Candidate('routed', 0.5)")
    text = column("quick", "return Candidate('reflex', float(question.text.split()[-1]))").read_text()
    plugin("quick.py", text + "Made.reflex = True")
    brain = open_brain()
    assert [brain.ask(f"routed {confidence}").column for confidence in (1, 0.6)] == ["quick", "routed"]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("pass\nraise KeyError('rota')", "moody.py:11: KeyError: 'rota'"),
        ("sys.exit(3)", "moody.py:10: RuntimeError: it raised SystemExit(3)"),
        ("return 'text'", "must return a Candidate or None, not str"),
        ("return Candidate('a', 1.5)", "moody.py:10: ValueError: confidence must be between 0 and 1"),
        ("return Candidate('a', float('nan'))", "confidence must be between 0 and 1"),
        ("return Candidate(7, 1)", "text must be a string"),
        ("return Candidate('a', 1, status='ok')", "status must be one of answered, clarify, unknown"),
        ("return Candidate('a', 1, steps='one')", "steps must be a list of str"),
        ("return Candidate('a', 1, sources=['a.md'])", "sources must be a list of Source"),
        ("return Candidate('a', 1, value={'number': float('inf')})", "not JSON compliant"),
    ],
)
def test_a_faulty_column_is_named_and_the_next_answers(with_fallback, noted, body, cause):
    brain = with_fallback(body)
    answer = brain.ask("moody")
    assert (answer.answer, answer.warnings) == ("steady", ["The moody column failed and took no part."])
    assert cause in noted(brain, answer, "column")[0]["cause"]
    assert noted(brain, answer, "expressed")[0]["degraded"] == ["moody: error"]


def test_a_column_that_does_not_want_a_question_is_not_run(with_fallback, plugin, home, open_brain, outcomes):
    with_fallback("os._exit(1)", isolation="process")
    text = (home / "plugins" / "moody.py").read_text()
    plugin("moody.py", text + "Made.wants = lambda self, question, context: 1 / len(question.spans) > 1")
    brain = open_brain()
    assert outcomes(brain, brain.ask("moody 5")) == {"moody": "declined", "steady": "proposed"}
    assert outcomes(brain, brain.ask("moody")) == {"moody": "error", "steady": "proposed"}


def test_hung_threads_cannot_pile_up(with_fallback, gate, outcomes, eventually):
    brain = with_fallback(WAITING, timeout=0.05, concurrency=2, breaker_failures=1000)
    answers = [brain.ask("moody") for _ in range(5)]
    assert [answer.answer for answer in answers] == ["steady"] * 5
    assert [outcomes(brain, answer)["moody"] for answer in answers] == ["timeout"] * 2 + ["busy"] * 3
    assert eventually(lambda: len(gate.entered) == 2)
    gate.set()
    eventually(lambda: brain.ask("moody").answer == "through")


def test_one_deadline_covers_all_columns(with_fallback, gate, outcomes):
    brain = with_fallback(WAITING, thinking={"deadline": 0.5}, timeout=600, breaker_failures=1)
    answer = brain.ask("moody")
    assert answer.status == "unknown"
    assert outcomes(brain, answer) == {"moody": "timeout", "steady": "out_of_time"}
    assert brain.ask("moody").answer == "steady"  # using up the whole deadline is a failure too


def test_a_caller_in_a_hurry_does_not_open_the_breaker(with_fallback, gate):
    brain = with_fallback(WAITING, breaker_failures=1)
    brain.ask("steady")
    assert brain.ask("moody", timeout=0.1).status == "unknown"
    gate.set()
    assert brain.ask("moody").answer == "through"


def test_the_breaker_opens_after_failures_in_a_row(with_fallback, outcomes):
    brain = with_fallback(breaker_failures=2, breaker_cooldown=600)
    words = ["raise", "well", "raise", "raise", "well"]
    seen = [outcomes(brain, brain.ask(f"moody {word}"))["moody"] for word in words]
    assert seen == ["error", "proposed", "error", "error", "breaker_open"]


def test_the_breaker_closes_after_a_good_trial(with_fallback, eventually):
    brain = with_fallback(breaker_failures=1, breaker_cooldown=0.1)
    brain.ask("moody raise")
    eventually(lambda: brain.ask("moody well").column == "moody")
    assert brain.ask("moody well").column == "moody"


def test_a_process_is_kept_until_it_dies_and_then_replaced(with_fallback, noted):
    brain = with_fallback(isolation="process", timeout=60, thinking={"deadline": 60}, breaker_failures=9)

    def cause(word):
        answer = brain.ask(f"moody {word}")
        assert answer.answer == "steady"
        return noted(brain, answer, "column")[0]["cause"]

    first = brain.ask("moody chatter")
    assert int(first.answer) != os.getpid()
    assert "lambda" in noted(brain, first, "said")[0]["what"]
    assert "moody.py:11: KeyError" in cause("raise")
    assert "moody.py:14: SystemExit: 3" in cause("exit")
    assert brain.ask("moody well").answer == first.answer
    assert cause("die") == "its process died with status 3"
    assert int(brain.ask("moody well").answer) not in (int(first.answer), os.getpid())


def is_running(pid):
    return os.path.exists(f"/proc/{pid}")  # noqa: PTH110


@pytest.mark.parametrize("word", ["hang", "spin"])
def test_a_process_is_killed_at_a_timeout_shorter_than_its_start(with_fallback, outcomes, eventually, word):
    brain = with_fallback(isolation="process", timeout=0.2, breaker_failures=10_000)

    def pid():
        answer = brain.ask("moody well")
        return answer.column == "moody" and answer.answer

    first = eventually(pid)
    assert outcomes(brain, brain.ask(f"moody {word}")) == {"moody": "timeout", "steady": "proposed"}
    eventually(lambda: not is_running(first))
    second = eventually(pid)
    assert second != first
    brain.close()
    eventually(lambda: not is_running(second))


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the cap")
def test_a_process_cannot_eat_the_memory(with_fallback, noted):
    brain = with_fallback(isolation="process", memory_mb=300, timeout=60, thinking={"deadline": 60})
    answer = brain.ask("moody eat")
    assert answer.answer == "steady"
    assert noted(brain, answer, "column")[0]["cause"] == "it needed more than its memory_mb (300)"
    assert brain.ask("moody well").column == "moody"


@pytest.mark.parametrize("isolation", ["thread", "process"])
def test_a_column_may_ask_itself_until_the_depth_limit(with_fallback, isolation):
    body = "return Candidate('>' + context.ask('moody').answer, 1)"
    thinking = {"max_depth": 2, "deadline": 60}
    brain = with_fallback(body, thinking=thinking, concurrency=1, isolation=isolation, timeout=60)
    assert brain.ask("moody").answer == ">>steady"


def test_questions_asked_at_once_get_their_own_answers(column, open_brain):
    column("echo", "time.sleep(0.001); return Candidate(question.text, 1)")
    brain, questions = open_brain(), [f"echo {number}" for number in range(200)]
    with ThreadPoolExecutor(16) as pool:
        answers = list(pool.map(brain.ask, questions))
    assert [answer.answer for answer in answers] == questions
    assert [brain.trace(answer.trace_id)["request"]["question"] for answer in answers] == questions


def test_the_command_exits_although_a_thread_hangs(with_fallback, cli):
    with_fallback(timeout=0.1)
    assert cli("ask", "moody hang").stdout.startswith("steady")
