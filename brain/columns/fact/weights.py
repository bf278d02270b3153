"""The fitted weights: ours, and over them any that `brain calibrate` has left in the workspace."""

from functools import lru_cache
from pathlib import Path
from typing import Literal

from pydantic import FiniteFloat, TypeAdapter, ValidationError

from brain.core.errors import FileError
from brain.core.question import Language

BUNDLED = Path(__file__).with_name("weights.json")
CALIBRATION = "calibration.json"

# Three rankers choose a line: by keywords, with the cross-encoder, and across languages. After each, a judge gives the
# chance that it is right.
Mode = Literal["lexical", "models", "crossed"]
Part = Literal["ranker", "reranker", "crossing"] | Mode
Linear = dict[str, FiniteFloat]
Weights = dict[Language, dict[Part, Linear]]
SCHEMA = TypeAdapter(Weights)


def weights_for(workspace: Path) -> Weights:
    own = workspace / CALIBRATION
    refitted = read(own, own.stat().st_mtime_ns) if own.is_file() else {}
    return {language: parts | refitted.get(language, {}) for language, parts in read(BUNDLED).items()}


@lru_cache(maxsize=8)
def read(file: Path, _modified: int = 0) -> Weights:
    try:
        return SCHEMA.validate_json(file.read_bytes())
    except ValidationError as error:
        raise FileError(file, "not as `brain calibrate` wrote it; run that again, or delete the file") from error
