"""The bundled packs are complete, and the command lists them."""

import pytest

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
