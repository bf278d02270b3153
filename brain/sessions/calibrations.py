"""The calibration of the summon threshold that is in force: the workspace's own, or else the bundled one."""

import json
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from pydantic import TypeAdapter, ValidationError

from brain.core.answer import Answer
from brain.core.errors import FileError
from brain.core.files import digest, read_text
from brain.sessions.reports import Calibration

if TYPE_CHECKING:
    from brain.assembly import Assembly

FILE = "summon.json"
BUNDLED = Path(__file__).with_name(FILE)
SHAPING = ("thinking.", "reasoning.", "knowledge.", "plugins.", "loop.summon_threshold")
_FORM = TypeAdapter(Calibration)


def intensity(first: Answer, assembly: "Assembly") -> float:
    """An answer that is withheld gives the caller nothing to be confident of, however near it came."""
    withheld = not first.column or first.confidence < assembly.config.dispatch(first.column).min_confidence
    return 1.0 if withheld else round(1 - first.confidence, 4)


def fingerprint(assembly: "Assembly") -> str:
    """Of the threshold and the settings that shape a first answer's confidence. A timeout or a host is not one."""
    settings = assembly.contents["config"].items()
    shaping = {key: value for key, value in settings if key.startswith(SHAPING) or key.endswith(".min_confidence")}
    models = assembly.config.settings.models
    in_use = [models.embedder, models.reranker] if assembly.knowledge.indexes.dense else []
    return digest(json.dumps([shaping, in_use], sort_keys=True))


def load(assembly: "Assembly") -> Calibration:
    own = assembly.workspace.root / FILE
    file = own if own.exists() else BUNDLED
    try:
        saved = _FORM.validate_json(read_text(file))
    except ValidationError:
        raise FileError(file, "not a calibration; delete it, or run `brain calibrate --summon` again") from None
    stale = saved.fingerprint != fingerprint(assembly)
    return replace(saved, origin="workspace" if file is own else "bundled", stale=stale)


def save(calibration: Calibration, file: Path) -> None:
    try:
        file.write_bytes(_FORM.dump_json(calibration, indent=1, exclude={"origin", "stale"}) + b"\n")
    except OSError as error:
        raise FileError(file, f"cannot be written: {error.strerror}") from error
