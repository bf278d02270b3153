"""The fuzzer's targets on a fixed set of inputs, and on every input that once broke one."""

from pathlib import Path
from random import Random

import pytest
import yaml

from .inputs import Inputs
from .targets import TARGETS, workspace

ROUNDS = 200
FOUND = yaml.safe_load((Path(__file__).parent / "found.yaml").read_text("utf-8"))


@pytest.fixture(scope="module")
def brain(tmp_path_factory, clean_environment):
    with workspace(tmp_path_factory.mktemp("fuzz")) as opened:
        yield opened


@pytest.mark.parametrize("name", TARGETS)
def test_no_text_breaks_the_parser(name, brain):
    inputs, random = Inputs(TARGETS[name]), Random(name)
    mutants = [inputs.mutated(random.choice(inputs.seeds), random) for _ in range(ROUNDS)]
    for text in [*FOUND.get(name, ()), *mutants]:
        try:
            TARGETS[name].run(brain, text)
        except Exception as error:
            error.add_note(f"on {text!r}")
            raise
