"""Fit the fact column's bundled weights, and print what they achieve under five-fold cross-validation.

    python benchmarks/fit_facts.py FOLDER... [--write]

Each folder has a cases.jsonl, as for `brain bench`, and a corpus.jsonl or a folder corpus/.
With neither, the starter answers.
A crossed.jsonl has questions in the other language. Without prepared models, only the lexical weights are fitted.
"""

import argparse
import json
import tempfile
from collections.abc import Sequence
from contextlib import ExitStack
from functools import partial
from pathlib import Path

import numpy as np

from brain import Brain
from brain.bench.cases import read_cases
from brain.bench.fitting import Outcome, Parts, Sample, cross_validated, figures, fit_judge, fit_ranker, samples
from brain.columns.fact.reader import Reader, crossing, reranking
from brain.columns.fact.weights import BUNDLED, read
from brain.core.question import Language
from brain.language.lexicon import LANGUAGES


def signs(favouring: str, against: str = "", either: str = "") -> dict[str, int]:
    return {name: sign for names, sign in ((favouring, 1), (against, -1), (either, 0)) for name in names.split()}


RANKER = signs(
    "line line_firm line_pairs line_alone line_rest line_telling line_weight near_slot before_slot after_slot passage"
    " passage_pairs retrieved added_before leans_on_before added_after said_before has_figure has_name defines explains"
    " instructs",
    "lacks_figure lacks_name only_asks gap_worst gap_number gap_name gap_weight line_gap gap_modifier line_words"
    " echoes lacks_reason",
    "first length heading",
)
RERANKER = signs("keywords cross_encoder retrieved defines", "lacks_figure", "length")
LEXICAL = signs(
    "quote quote_chance passage_chance line line_firm line_pairs line_rest rest_weight line_weight near_slot"
    " before_slot after_slot passage passage_pairs retrieved has_figure has_name defines explains instructs complete"
    " heading quote_doubt brief_defines",
    "lacks_figure lacks_name gap_weight gap_worst gap_number gap_name line_gap gap_words gap_modifier gap_last"
    " line_words line_last line_worst quote_lacks_figure quote_lacks_reason quote_echoes leans"
    " gap_brief gap_focus gap_focus_brief gap_unheard line_brief brief_lacks_name brief_lacks_figure",
    "bias question_weight brief",
)
MODELS = LEXICAL | signs("cross_encoder cross_encoder_doubt cross_encoder_quote", "cross_encoder_rival")
CROSSING = signs("cross_encoder cosine retrieved line", "lacks_figure")
CROSSED = signs(
    "cross_encoder cross_encoder_doubt cosine quote_chance", "quote_lacks_figure cross_encoder_rival", "bias"
)
PULL = 0.3  # towards nothing, for both languages together
OWN_PULL = 1.0  # from there, for each language


def right_rows(sample: Sample) -> np.ndarray:
    sheet, expect = sample.sheet, sample.case.expect
    assert sheet
    wanted = expect.contains or expect.contains_all or []
    genes = (sheet.hits[at].gene for at in sheet.passage)
    return np.array(
        [
            expect.source in (None, gene.document) and any(part in gene.text[line.start : line.end] for part in wanted)
            for gene, line in zip(genes, sheet.lines, strict=True)
        ]
    )


def fit(given: Sequence[Sample], start: dict[Language, Parts], *, models: bool) -> dict[Language, Parts]:
    parts = {language: dict(start[language]) for language in LANGUAGES}
    given, crossed = ([one for one in given if one.sheet and bool(one.cosine) == wanted] for wanted in (False, True))

    def step(part, fitter, its_signs, rows) -> None:
        shared = fitter([row for _, row in rows], its_signs, {}, PULL)
        for language in LANGUAGES:
            own = [row for one, row in rows if one.language == language]
            parts[language][part] = fitter(own, its_signs, shared, OWN_PULL) if own else shared

    def chosen(mode: str, among: Sequence[Sample] = given):
        choices = ((one, one.choice(parts[one.language], models=mode != "lexical")) for one in among)
        return [(one, choice) for one, choice in choices if choice.mode == mode]

    step("ranker", fit_ranker, RANKER, [(one, (one.sheet.measures, right_rows(one))) for one in given])
    step("lexical", fit_judge, LEXICAL, [(one, (choice, one.is_right(choice))) for one, choice in chosen("lexical")])
    if models:
        contests = [
            (
                one,
                (reranking(Reader(parts[one.language]).by_keywords(one.sheet), c.scores), right_rows(one)[[*c.scores]]),
            )
            for one, c in chosen("models")
        ]
        step("reranker", fit_ranker, RERANKER, contests)
        judged = [(one, (choice, one.is_right(choice))) for one, choice in chosen("models")]
        step("models", fit_judge, MODELS, judged)
    if models and crossed:
        contests = [
            (one, (crossing(one.sheet, c.cosines, c.scores), right_rows(one)[[*c.scores]]))
            for one, c in chosen("crossed", crossed)
        ]
        step("crossing", fit_ranker, CROSSING, contests)
        step("crossed", fit_judge, CROSSED, [(one, (c, one.is_right(c))) for one, c in chosen("crossed", crossed)])
    return parts


def report(name: str, outcomes: Sequence[Outcome], threshold: float) -> None:
    confidence, right = np.array([(one.confidence, one.right) for one in outcomes]).T
    tenth = np.minimum(confidence * 10, 9).astype(int)
    error = np.abs(np.bincount(tenth, confidence - right)).sum() / len(outcomes)
    at = "  ".join("{:.2f}: {:.1%} / {:.1%}".format(t, *figures(outcomes, t)) for t in sorted({0, 0.5, threshold, 0.9}))
    print(f"{name:28} right / precision at {at}  calibration error {error:.3f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folders", type=Path, nargs="+")
    parser.add_argument("--write", action="store_true", help=f"replace {BUNDLED.name}")
    options = parser.parse_args()
    given, origins = [], []
    with ExitStack() as stack:
        for folder in options.folders:
            brain = stack.enter_context(Brain.open(stack.enter_context(tempfile.TemporaryDirectory())))
            brain.add(*folder.glob("corpus*"))
            models = bool(brain.knowledge.indexes.dense)
            for file in [folder / "cases.jsonl", *(folder.glob("crossed.jsonl") if models else ())]:
                given += samples(brain, read_cases(file))
                origins += [f"{folder.name}/{file.stem}"] * (len(given) - len(origins))
        threshold = brain.assembly.lanes["fact"].rules.min_confidence
        fitter = partial(fit, start=read(BUNDLED), models=models)
        outcomes = cross_validated(given, fitter, models=models)
        for name in dict.fromkeys(origins):
            own = [outcome for outcome, origin in zip(outcomes, origins, strict=True) if origin == name]
            report(f"{name}, {'models' if models else 'lexical'}", own, threshold)
        if options.write:
            BUNDLED.write_text(json.dumps(fitter(given), indent=1) + "\n", "utf-8")


if __name__ == "__main__":
    main()
