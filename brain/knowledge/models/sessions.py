"""Opening a network, which onnxruntime first rewrites.

The rewritten copy is kept beside it. That opens at once, and its weights are mapped from disk instead of copied.
"""

import os
import platform
import shutil
import tempfile
import zlib
from contextlib import suppress
from pathlib import Path
from typing import Any

import onnxruntime

from brain.core.files import digest

MOST_THREADS = 4  # a text is too little work to share among more
GRAPH, WEIGHTS = "graph.onnx", "weights"
LEVEL = onnxruntime.GraphOptimizationLevel


def session(network: Path) -> Any:
    """The copy's folder is named for its source and its own checksum, so one that is stale or damaged is not used."""
    status = network.stat()
    source = digest(f"{onnxruntime.__version__} {platform.machine()} {status.st_size} {status.st_mtime_ns}")
    for kept in network.parent.glob("rewritten-*"):
        with suppress(OSError):
            if kept.name == _name(source, kept):
                return _open(kept / GRAPH, LEVEL.ORT_DISABLE_ALL)
        shutil.rmtree(kept, ignore_errors=True)
    with suppress(Exception), tempfile.TemporaryDirectory(dir=network.parent) as scratch:  # it may be read-only or full
        (new := Path(scratch, "new")).mkdir()
        _open(network, LEVEL.ORT_ENABLE_EXTENDED, saving_in=new)
        return _open(new.rename(network.parent / _name(source, new)) / GRAPH, LEVEL.ORT_DISABLE_ALL)
    return _open(network, LEVEL.ORT_ENABLE_EXTENDED)


def _name(source: str, folder: Path) -> str:
    checksum = 0
    for name in (GRAPH, WEIGHTS):
        with (folder / name).open("rb") as file:
            while block := file.read(1 << 18):
                checksum = zlib.crc32(block, checksum)
    return f"rewritten-{source}-{checksum:08x}"


def _open(graph: Path, level: Any, saving_in: Path | None = None) -> Any:
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = level
    options.intra_op_num_threads = min(MOST_THREADS, os.cpu_count() or 1)
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")  # it would starve the other model
    if saving_in:
        options.optimized_model_filepath = str(saving_in / GRAPH)
        options.add_session_config_entry("session.optimized_model_external_initializers_file_name", WEIGHTS)
    return onnxruntime.InferenceSession(str(graph), options, ["CPUExecutionProvider"])
