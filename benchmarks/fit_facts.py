"""Fit the fact column's bundled weights and networks, and print what they achieve.

    python benchmarks/fit_facts.py FOLDER... [--write]

Each folder has a cases.jsonl, as for `brain bench`, and a corpus.jsonl or a folder corpus/.
With neither, the starter answers. A crossed.jsonl has questions in the other language, and a config.yaml is used.
Without prepared models, only the lexical parts are fitted.

The judges are cross-validated, a small folder being held out whole. The rankers, which are linear, are not.
"""

import argparse
import json
import shutil
import tempfile
import warnings
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from itertools import islice, pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np
from sklearn.neural_network import MLPClassifier

from brain import Brain
from brain.bench.cases import Case, read_cases
from brain.bench.fitting import Outcome, Parts, Sample, figures, fit_judge, fit_ranker, sample, samples
from brain.columns.fact.network import NETWORKS, Network, bundled_networks
from brain.columns.fact.reader import Choice, Reader, crossing, reranking
from brain.columns.fact.weights import BUNDLED, read
from brain.core.odds import chance
from brain.core.question import Language
from brain.language.lexicon import LANGUAGES


def signs(favouring: str, against: str = "", either: str = "") -> dict[str, int]:
    return {name: sign for names, sign in ((favouring, 1), (against, -1), (either, 0)) for name in names.split()}


RANKER = signs(
    "line line_firm line_pairs line_alone line_rest line_telling line_weight near_slot before_slot after_slot passage"
    " passage_pairs retrieved added_before leans_on_before added_after said_before has_figure has_name defines explains"
    " instructs words words_own words_telling words_of_possible words_firm words_weight words_rest words_before"
    " words_asked with_name has_unit rules",
    "line_no_name line_no_noun line_no_verb line_no_minor line_no_last lacks_figure lacks_name only_asks gap_worst"
    " gap_number gap_name gap_weight line_gap gap_modifier line_words echoes lacks_reason",
    "first length heading is_row",
)
RERANKER = signs("keywords cross_encoder retrieved defines", "lacks_figure", "length")
CROSSING = signs("cross_encoder cosine retrieved line", "lacks_figure")
CROSSED = signs(
    "cross_encoder cross_encoder_doubt cosine quote_chance", "quote_lacks_figure cross_encoder_rival", "bias"
)
PULL = 0.3  # towards nothing, for both languages together
OWN_PULL = 1.0  # from there, for each language
MEMBERS, UNITS = 4, 24  # a network is the mean of several small ones, which is steadier than any of them
FOLDS = 4
SMALL = 130  # cases in a folder


class Row(NamedTuple):
    """`group` is where it is reported. One that is made up only to be learned from has none."""

    group: str | None
    fold: int
    sample: Sample


def gather(brain: Brain, folder: Path, number: int) -> Iterator[Row]:
    models, cases = bool(brain.knowledge.indexes.dense), list(read_cases(folder / "cases.jsonl"))
    group = folder.name.rstrip("0123456789-")
    whole = len(cases) < SMALL and any(folder.glob("corpus*"))  # nothing else resembles the starter
    folds = [(number if whole else at) % FOLDS for at in range(len(cases))]
    for fold, one in zip(folds, samples(brain, cases), strict=True):
        yield Row(group, fold, one)
        for sheet in islice(one.inquiry.sheets(), 1, 2):  # the genepool, when it is heard after the documents
            if not (lesser := sample(one.case, one.inquiry, sheet, models=models)).crossed:
                yield Row(None, fold, lesser)
    if whole:
        yield from (Row(None, folds[0], one) for one in samples(brain, _changes_of_subject(cases)))
    if models and (file := folder / "crossed.jsonl").exists():
        yield from (Row("crossed", folds[0], one) for one in samples(brain, read_cases(file)))


def _changes_of_subject(cases: Sequence[Case]) -> Iterator[Case]:
    """A question that nothing answers must not get the answer to the one before it."""
    unanswerable = [case for case in cases if case.expect.abstain]
    for earlier, case in zip(cases[::7], unanswerable[::2], strict=False):
        yield case.model_copy(update={"before": [earlier.q]})
    for earlier, case in islice(pairwise(cases), 0, None, 16):
        yield case.model_copy(update={"before": case.before or [earlier.q]})


def right_rows(one: Sample) -> np.ndarray:
    sheet, expect = one.sheet, one.case.expect
    wanted = expect.contains or expect.contains_all or []
    genes = (sheet.hits[at].gene for at in sheet.passage)
    return np.array(
        [
            expect.source in (None, gene.document) and any(part in gene.text[line.start : line.end] for part in wanted)
            for gene, line in zip(genes, sheet.lines, strict=True)
        ]
    )


class Fit:
    def __init__(self, rows: Sequence[Row], threshold: float) -> None:
        self.parts: dict[Language, Parts] = {language: dict(read(BUNDLED)[language]) for language in LANGUAGES}
        self.networks = dict(bundled_networks())
        self._rows, self._threshold = rows, threshold
        self._own = [row for row in rows if row.sample.sheet and not row.sample.crossed]

    def run(self, *, models: bool) -> None:
        given = [row.sample for row in self._own]
        self._linear("ranker", fit_ranker, RANKER, [(one, (one.sheet.measures, right_rows(one))) for one in given])
        lexical = [(one, self._reader(one).by_keywords(one.sheet)) for one in given]
        self._judge("lexical", [choice for _, choice in lexical])
        if not models:
            return
        scored = [(one, choice, one.reranked(self._reader(one), choice).scores) for one, choice in lexical]
        contests = [(one, (reranking(choice, scores), right_rows(one)[[*scores]])) for one, choice, scores in scored]
        self._linear("reranker", fit_ranker, RERANKER, contests)
        self._judge("models", [one.reranked(self._reader(one), choice) for one, choice in lexical])
        if crossed := [row.sample for row in self._rows if row.sample.crossed]:
            chosen = self._chosen(crossed)
            contests = [(o, (crossing(o.sheet, c.cosines, c.scores), right_rows(o)[[*c.scores]])) for o, c in chosen]
            self._linear("crossing", fit_ranker, CROSSING, contests)
            self._linear("crossed", fit_judge, CROSSED, [(o, (c, o.is_right(c))) for o, c in self._chosen(crossed)])

    def write(self) -> None:
        BUNDLED.write_text(json.dumps(self.parts, indent=1) + "\n", "utf-8")
        rows = {mode: network.rows() for mode, network in self.networks.items()}
        NETWORKS.write_text(json.dumps(rows, separators=(",", ":")).replace("],", "],\n") + "\n", "utf-8")

    def _reader(self, one: Sample) -> Reader:
        return Reader(self.parts[one.language], networks={})

    def _chosen(self, given: Sequence[Sample]) -> list[tuple[Sample, Choice]]:
        return [(one, one.choice(self.parts[one.language], models=True)) for one in given]

    def _linear(self, part, fitter, its_signs, rows) -> None:
        shared = fitter([row for _, row in rows], its_signs, {}, PULL)
        for language in LANGUAGES:
            own = [row for one, row in rows if one.language == language]
            self.parts[language][part] = fitter(own, its_signs, shared, OWN_PULL) if own else shared

    def _judge(self, mode: str, choices: Sequence[Choice]) -> None:
        """A network for both languages, and for each a scale that calibrates what it says of unseen cases."""
        names = sorted(choices[0].measures)
        table = np.array([[choice.measures[name] for name in names] for choice in choices])
        right = np.array([row.sample.is_right(choice) for row, choice in zip(self._own, choices, strict=True)])
        folds = np.array([row.fold for row in self._own])
        networks = [fit_network(names, table[folds != fold], right[folds != fold]) for fold in range(FOLDS)]
        for fold, choice in zip(folds, choices, strict=True):
            choice.measures["network"] = networks[fold].odds(choice.measures)
        judged = [(row.sample, pair) for row, *pair in zip(self._own, choices, right, strict=True)]
        self._linear(mode, fit_judge, signs("network", either="bias"), judged)
        self.networks[mode] = fit_network(names, table, right)
        self._report(mode, choices, right)

    def _report(self, mode: str, choices: Sequence[Choice], right: np.ndarray) -> None:
        outcomes = defaultdict(list)
        for (group, _, one), choice, is_right in zip(self._own, choices, right, strict=True):
            scale = self.parts[one.language][mode]
            confidence = chance(scale["network"] * choice.measures["network"] + scale.get("bias", 0))
            outcomes[group].append(Outcome(confidence, is_right, not one.case.expect.abstain))
        for group, _, one in self._rows:
            if not one.sheet and group in outcomes:
                outcomes[group].append(Outcome(0, False, not one.case.expect.abstain))
        for group in filter(None, outcomes):
            report(f"{group}, {mode}", outcomes[group], self._threshold)


def fit_network(names: list[str], table: np.ndarray, right: np.ndarray) -> Network:
    """The scaling of the measures and the output's bias are folded into the weights."""
    mean, spread, one = table.mean(0), np.maximum(table.std(0), 0.1), names.index("bias")
    hidden, output, offset = [], [], 0.0
    for seed in range(MEMBERS):
        member = MLPClassifier((UNITS,), alpha=1.2, max_iter=40, learning_rate_init=0.003, random_state=seed)
        with warnings.catch_warnings(action="ignore"):  # it is stopped early on purpose
            member.fit((table - mean) / spread, right)
        weights = member.coefs_[0] / spread[:, None]
        weights[one] += member.intercepts_[0] - mean @ weights
        hidden.append(weights)
        output.append(member.coefs_[1][:, 0] / MEMBERS)
        offset += member.intercepts_[1][0] / MEMBERS
    hidden, output = np.column_stack([*hidden, np.eye(len(names))[one]]), np.hstack([*output, offset])
    alive = np.abs(output) > 1e-3
    return Network(names, hidden[:, alive].round(4), output[alive].round(4))


def report(name: str, outcomes: Sequence[Outcome], threshold: float) -> None:
    confidence, right = np.array([(one.confidence, one.right) for one in outcomes]).T
    tenth = np.minimum(confidence * 10, 9).astype(int)
    error = np.abs(np.bincount(tenth, confidence - right)).sum() / len(outcomes)
    at = "  ".join("{:.2f}: {:.1%} / {:.1%}".format(t, *figures(outcomes, t)) for t in sorted({0, 0.5, threshold, 0.9}))
    print(f"{name:28} right / precision at {at}  calibration error {error:.3f}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folders", type=Path, nargs="+")
    parser.add_argument("--write", action="store_true", help=f"replace {BUNDLED.name} and {NETWORKS.name}")
    options = parser.parse_args()
    rows: list[Row] = []
    with ExitStack() as stack:
        for number, folder in enumerate(options.folders):
            home = stack.enter_context(tempfile.TemporaryDirectory())
            for config in folder.glob("config.yaml"):
                shutil.copy(config, home)
            brain = stack.enter_context(Brain.open(home))
            brain.add(*folder.glob("corpus*"))
            rows += gather(brain, folder, number)
        fit = Fit(rows, brain.assembly.lanes["fact"].rules.min_confidence)
        fit.run(models=bool(brain.knowledge.indexes.dense))
    if options.write:
        fit.write()


if __name__ == "__main__":
    main()
