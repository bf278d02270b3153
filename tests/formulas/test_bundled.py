"""The bundled packs and cases are complete and pass, and the command lists them."""

import pytest

from brain.bench.cases import read_cases
from brain.core.workspace import DEFAULTS
from brain.language.folding import language_of


def test_every_formula_can_be_reviewed(book):
    lacking = [
        (formula, key)
        for formula in book.as_written()
        for key, is_there in {
            "names": set(map(language_of, formula.entry.names)) == {"zh", "en"},
            "holds": set(map(language_of, formula.entry.holds)) == {"zh", "en"},
            "source": formula.entry.source,
            "examples": formula.entry.examples,
        }.items()
        if not is_there
    ]
    assert lacking == []


def test_check_passes_every_example(cli, book):
    done = cli("check")
    assert done.returncode == 0, done.stdout
    assert f"{len(book)} formulas, {len(book.examples)} examples: no problems" in done.stdout


@pytest.mark.parametrize("case", list(read_cases(DEFAULTS / "benchmark_extra.json")), ids=lambda case: case.id)
def test_a_bundled_case_passes(default_brain, case):
    for question in [*case.before, case.q]:
        answer = default_brain.ask(question, session=f"case {case.id}", now=case.now, scope=case.table)
    assert (answer.status == "answered") != bool(case.expect.abstain), answer.answer
    assert case.expect.abstain or case.expect.accepts(answer, case.lang), answer.answer


@pytest.mark.parametrize("word", ["歐姆", "OHM'S"])
def test_formulas_are_searched_in_any_script_or_case(cli, word):
    done = cli("formulas", word, COLUMNS="300")
    assert done.returncode == 0
    assert "voltage = current * resistance" in done.stdout
    assert "finance." not in done.stdout


def test_a_search_that_finds_nothing_says_so(cli):
    done = cli("formulas", "unicorn")
    assert (done.returncode, done.stdout) == (1, "No formula mentions 'unicorn'.\n")


def test_without_a_word_every_formula_is_listed(cli, book):
    listed = cli("formulas", COLUMNS="400").stdout.split()
    assert {repr(formula) for formula in book.formulas} - set(listed) == set()
