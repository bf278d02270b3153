"""One test for each hook, named after it, and what happens when an implementation goes wrong."""

import pytest

from brain import BrainError, hookspecs

HOOKS = [name for name in vars(hookspecs) if name.startswith("brain_")]


@pytest.mark.parametrize("hook", HOOKS)
def test_every_hook_has_a_test(hook):
    assert f"test_{hook}" in globals()


def test_brain_perceive(column, plugin, open_brain):
    column("echo", "return Candidate(f'{question.language} {len(question.spans)} {question.text}', 1)")
    plugin(
        "shortcut.py",
        """
        from dataclasses import replace
        from brain import hookimpl

        @hookimpl
        def brain_perceive(question):
            if question.text.startswith("!"):
                return replace(question, text=question.text[1:], intents={"ECHO": 1.0})
        """,
    )
    brain = open_brain()
    assert brain.ask("!电压12V").answer == "zh 1 电压12V"
    assert brain.ask("电压12V").status == "unknown"


def test_brain_retrieve(column, plugin, open_brain):
    column("finder", "return Candidate(' '.join(hit.gene.text for hit in context.retrieve('anything', 2)), 1)")
    for name, scores in (("wiki", (300, 100)), ("mail", (200,))):
        plugin(
            f"{name}.py",
            f"""
            from brain import Gene, Hit, hookimpl

            @hookimpl
            def brain_retrieve(question):
                for score in {scores}:
                    yield Hit(Gene(-score, "{name}", "", f"{name}:{{question.text}}"), score)
            """,
        )
    assert open_brain().ask("finder").answer == "wiki:anything mail:anything"


def test_brain_plan(column, plugin, open_brain, noted):
    column("shy", "return None")
    column("last", "return Candidate('planned', 1)")
    plugin(
        "planner.py",
        """
        from brain import Plan, hookimpl

        @hookimpl
        def brain_plan():
            return Plan(["shy", "absent", "shy", "last"])
        """,
    )
    brain = open_brain()
    answer = brain.ask("anything")
    assert answer.answer == "planned"
    assert [tried["column"] for tried in noted(brain, answer, "column")] == ["shy", "last"]


def test_brain_arbitrate(column, plugin, open_brain):
    column("first", "return Candidate('first', 0.8)", intent="FACT")
    column("second", "return Candidate('second', 0.9)", intent="FACT")
    assert open_brain().ask("anything").answer == "first"
    plugin(
        "surest.py",
        """
        from brain import Decision, hookimpl

        @hookimpl
        def brain_arbitrate(attempts):
            return Decision("full", max(attempts, key=lambda attempt: attempt.candidate.confidence))
        """,
    )
    assert open_brain().ask("anything").answer == "second"


def test_brain_express(column, plugin, open_brain):
    column("echo", "return Candidate('hello', 1)")
    plugin(
        "loud.py",
        """
        from dataclasses import replace
        from brain import hookimpl

        @hookimpl(wrapper=True)
        def brain_express():
            answer = yield
            return replace(answer, answer=answer.answer.upper())
        """,
    )
    assert open_brain().ask("echo").answer == "HELLO"


def test_brain_columns(column, plugin, open_brain):
    earlier = column("echo", "return Candidate('earlier', 1)")
    answer = open_brain().ask("echo")
    assert (answer.answer, answer.column, answer.intent) == ("earlier", "echo", "ECHO")
    plugin("later.py", earlier.read_text().replace("earlier", "later"))
    assert open_brain().ask("echo").answer == "later"


def test_brain_formulas(column, plugin, open_brain):
    column("shop", "return Candidate(str(context.formulas.solve('shop.crates', crates=3, per_crate=8)), 1)")
    plugin(
        "pack.py",
        """
        from brain import hookimpl

        @hookimpl
        def brain_formulas():
            quantities = {name: {"names": [name]} for name in ("bottles", "crates", "per_crate")}
            formula = {"id": "crates", "names": ["packing"], "equation": "bottles = crates * per_crate"}
            return [{"pack": "shop", "quantities": quantities, "formulas": [formula]}]
        """,
    )
    assert float(open_brain().ask("shop").answer) == 24


def test_brain_tools(plugin, open_brain):
    plugin(
        "dice.py",
        """
        from brain import Candidate, Tool, hookimpl

        class Dice(Tool):
            name = "dice"
            cues = ["roll a die"]

            def answer(self, question, context):
                return Candidate("4", 1.0) if "die" in question.text else None

        @hookimpl
        def brain_tools():
            return [Dice()]
        """,
    )
    answer = open_brain().ask("please roll a die")
    assert (answer.answer, answer.intent, answer.column) == ("4", "TOOL", "tool")


def test_brain_loaders(column, plugin, open_brain, tmp_path):
    column("finder", "return Candidate(context.retrieve('zorblat gasket')[0].gene.text, 1)")
    plugin(
        "mirror.py",
        """
        from brain import Document, Loader, Passage, hookimpl

        def load(path):
            yield Document(path.stem, [Passage(path.read_text()[::-1])])

        @hookimpl
        def brain_loaders():
            return [Loader([".mirror"], load)]
        """,
    )
    (tmp_path / "parts.mirror").write_text("The zorblat gasket is green."[::-1])
    brain = open_brain()
    brain.add(tmp_path / "parts.mirror")
    assert brain.ask("finder").answer == "The zorblat gasket is green."


def test_brain_checks(column, plugin, bare, open_brain):
    column("rash", "return Candidate('the secret is 7', 1)")
    column("tame", "return Candidate('no comment', 1)")
    plugin(
        "censor.py",
        """
        from brain import Finding, hookimpl

        def censor(question, candidate, context):
            return Finding("it tells a secret", veto=True) if "secret" in candidate.text else Finding("vetted")

        @hookimpl
        def brain_checks():
            return [censor]
        """,
    )
    vetoed = open_brain().ask("rash")
    assert (vetoed.status, vetoed.warnings) == ("unknown", ["it tells a secret"])
    assert "7" not in vetoed.answer
    bare(columns={"rash": {"fallback": ["tame"]}})
    passed = open_brain().ask("rash")
    assert (passed.answer, passed.warnings) == ("no comment", ["vetted"])


@pytest.mark.parametrize("check", ["lambda *_: 1 / 0", "lambda *_: 'fine'", "lambda *_: sys.exit()"])
def test_a_check_that_fails_is_a_warning(column, plugin, open_brain, check):
    column("echo", "return Candidate('hello', 1)")
    plugin("check.py", f"import sys, brain\n@brain.hookimpl\ndef brain_checks(): return [{check}]")
    answer = open_brain().ask("echo")
    assert (answer.answer, answer.warnings) == ("hello", ["The check <lambda> failed to run."])


@pytest.mark.parametrize("hook", ["brain_perceive", "brain_retrieve", "brain_plan", "brain_arbitrate", "brain_express"])
def test_a_stage_that_fails_is_named_and_passed_over(column, plugin, open_brain, noted, hook):
    column("echo", "context.retrieve('zorblat')\nreturn Candidate('hello', 1)")
    faults = {
        "raises": ("", "1 / 0", "4: ZeroDivisionError"),
        "exits": ("", "sys.exit(3)", "4: SystemExit"),
        "mistyped": ("", "return 7", "2: TypeError"),
        "before": ("wrapper=True", "1 / 0; yield", "4: ZeroDivisionError"),
        "after": ("wrapper=True", "yield; 1 / 0", "4: ZeroDivisionError"),
        "forgetful": ("wrapper=True", "yield", "2: TypeError"),
    }
    for name, (options, body, _) in faults.items():
        plugin(f"{name}.py", f"import sys, brain\n@brain.hookimpl({options})\ndef {hook}():\n    {body}")
    brain = open_brain()
    answer = brain.ask("echo")
    causes = "\n".join(failure["cause"] for failure in noted(brain, answer, "plugin_failed"))
    assert answer.answer == "hello"
    for name, (*_, where) in faults.items():
        assert causes.count(f"{name}.py:{where}") == 1


def test_a_stage_with_nothing_behind_it_is_a_clear_error(bare, plugin, open_brain):
    plugin("_mine.py", "import brain\n@brain.hookimpl\ndef brain_plan(): 1 / 0")
    bare(replace={"stages.planning": "plugins/_mine.py"})
    with pytest.raises(BrainError, match=r"L3 \(brain_plan\).*_mine\.py:3: ZeroDivisionError"):
        open_brain().ask("anything")
