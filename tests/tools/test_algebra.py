import subprocess
import sys

import pytest
import sympy


@pytest.mark.parametrize(
    ("question", "roots"),
    [
        ("解方程 5(x-2)=3x+4", ["7"]),
        ("x²+x-12=0的解", ["-4", "3"]),
        ("2x+y=9，x-y=3", ["4", "1"]),
        ("解方程组\nx+y=7\nx-y=1", ["4", "3"]),
        ("if a + b = 10 and a - b = 2, what is b", ["4"]),
        ("solve x^3 = 27", ["3"]),
        ("solve x^2 + 4 = 0", ["-2*I", "2*I"]),
        ("solve sqrt(x+6) = x", ["3"]),
        ("solve (x^2-4)/(x-2) = 4", []),
        ("solve |2x-1| = 5", ["-2", "3"]),
        ("solve kx + m = 0 for x", ["-m/k"]),
        ("一个数的4倍减3等于17，求这个数", ["5"]),
        ("eigenvalues of [[2,1],[1,2]]", ["1", "3"]),
    ],
)
def test_roots(ask, question, roots):
    assert ask(question).value["roots"] == roots


@pytest.mark.parametrize(
    ("question", "expression"),
    [
        ("求y=x²lnx的导数", "x*(2*log(x) + 1)"),
        ("derivative of e^3x", "3*exp(3*x)"),
        ("third derivative of sin 2x", "-8*cos(2*x)"),
        ("f(x)=x^4-x，求f'(2)", "31"),
        ("∫ 6xdx", "3*x**2"),
        ("integrate x e^(-x) from 0 to infinity", "1"),
        ("cosx从0到π/2的定积分", "1"),
        ("lim(x→0) tan(5x)/x", "5"),
        ("lim x→0- 1/x", "-oo"),
        ("taylor series of cos x to order 4", "x**4/24 - x**2/2 + 1"),
        ("分解因式 x^2-25", "(x - 5)*(x + 5)"),
        ("expand (a-b)^2", "a**2 - 2*a*b + b**2"),
        ("simplify sin²x + cos²x", "1"),
        ("已知x+y=4，xy=3，求x²+y²", "10"),
        ("x^2-6x+1的最小值", "-8"),
        ("sum of k^2 from k=1 to 10", "385"),
        ("(2+i)(2-i)", "5"),
        ("inverse of [2 1; 1 1]", "Matrix([[1, -1], [-1, 2]])"),
    ],
)
def test_expressions(ask, question, expression):
    assert sympy.expand(sympy.sympify(ask(question).value["expression"])) == sympy.expand(sympy.sympify(expression))


def test_a_factored_answer_stays_factored(ask):
    assert ask("factor x^2 - 25").value["expression"] == "(x - 5)*(x + 5)"


def test_inequalities(ask):
    assert ask("解不等式 x²-x>6").answer == "x < -2 或 x > 3"
    assert ask("solve 1 ≤ 2x - 1 < 7").answer == "1 ≤ x < 4"


def test_the_steps_say_how_it_was_read_and_checked(ask):
    assert ask("solve 1/2x = 3").steps == ["Read as: 1/2·x = 3", "Checked by substituting into the original"]
    assert "Checked by differentiating the result" in ask("integrate sin x").steps


@pytest.mark.parametrize(
    ("question", "reason"),
    [
        ("integrate 1/x^2 from -1 to 1", "diverges"),
        ("limit of |x|/x as x approaches 0", "from the left"),
        ("limit of sin x as x goes to infinity", "does not exist"),
        ("derivative of |x| at x = 0", "undefined"),
        ("inverse of [[1,2],[2,4]]", "no inverse"),
        ("determinant of [[1,2],[3]]", "differ in length"),
        ("solve x + y = 3, 2x + 2y = 6", "do not settle"),
        ("solve x = cos x", "no reliable way"),
        ("solve 2x = 9^9^9^9", "too large"),
    ],
)
def test_reasons(ask, question, reason):
    answer = ask(question)
    assert answer.status == "unknown"
    assert reason in answer.answer


def test_other_questions_never_start_the_worker(open_brain, monkeypatch):
    started = []
    monkeypatch.setattr(subprocess, "Popen", lambda *arguments, **_: started.append(arguments))
    brain = open_brain()
    for question in (
        "what is factor V",
        "F=ma",
        "how do I solve a conflict",
        "积分怎么兑换",
        "solve __import__('os')=1",
    ):
        assert brain.ask(question).column != "algebra"
    assert not started


def test_endless_work_is_stopped_and_the_next_question_is_answered(ask):
    assert ask("solve 3x = 6").value["roots"] == ["2"]
    stopped = ask("expand (x+y+z+1)^300", timeout=1)
    assert stopped.status == "unknown"
    assert any("algebra" in warning for warning in stopped.warnings)
    assert ask("solve 3x = 9").value["roots"] == ["3"]


@pytest.mark.skipif(sys.platform != "linux", reason="memory is capped on Linux")
def test_greedy_work_is_stopped_at_the_memory_cap(configure, open_brain):
    configure(thinking={"deadline": 120}, columns={"algebra": {"memory_mb": 160, "timeout": 120}})
    brain = open_brain()
    assert brain.ask("solve 3x = 6").value["roots"] == ["2"]
    stopped = brain.ask("expand (x+1)^90000")
    assert stopped.status == "unknown"
    assert any("memory_mb (160)" in str(event) for event in brain.trace(stopped.trace_id)["events"])
    assert brain.ask("solve 3x = 9").value["roots"] == ["3"]
