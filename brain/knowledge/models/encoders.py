"""Running prepared models: int8 ONNX, one text at a time, since padding a batch costs more than it saves on a CPU."""

import threading
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from typing import Any
from weakref import WeakValueDictionary

import numpy as np
from numpy.typing import NDArray

from brain.core.errors import FileError, describe
from brain.core.files import digest
from brain.knowledge.models.shelf import NETWORK, TOKENIZER, Card

REMEMBERED = 4096
Vector = NDArray[np.float32]


class Cutter:
    """A tokenizer. It takes more memory than its model does, so models that have the same one share it."""

    def __init__(self, saved: bytes) -> None:
        from tokenizers import Tokenizer

        self._tokenizer = Tokenizer.from_buffer(saved)
        self._tokenizer.no_padding()
        self._in_use = threading.Lock()

    def encode(self, texts: Iterable[str], longest: int) -> Any:
        with self._in_use:
            self._tokenizer.enable_truncation(longest)
            first, *second = (text.encode(errors="replace").decode() for text in texts)  # without lone surrogates
            return self._tokenizer.encode(first, second[0] if second else None)


_cutters: WeakValueDictionary[str, Cutter] = WeakValueDictionary()  # by digest, for as long as a model holds them


class Encoder:
    """Loads on first use, so that a question which BM25 settles never waits for it."""

    def __init__(self, folder: Path, card: Card) -> None:
        self.card = card
        self._folder = folder
        self._loading = threading.Lock()
        self._parts: tuple[Cutter, Any] | None = None
        self.fault: FileError | None = None

    def load(self) -> tuple[Cutter, Any]:
        with self._loading:
            try:
                self._parts = self._parts or (self._cutter(), self._session())
            except Exception as error:  # both libraries raise bare exceptions for a damaged file
                self.fault = FileError(self._folder, f"{describe(error)}; run `brain models pull --force`")
                raise self.fault from error
            return self._parts

    def _run(self, *texts: str) -> Vector:
        cutter, session = self.load()
        encoded = cutter.encode(texts, self.card.longest)
        given = {"input_ids": encoded.ids, "token_type_ids": encoded.type_ids}
        inputs = {wanted.name: np.array([given[wanted.name]], np.int64) for wanted in session.get_inputs()}
        return np.asarray(session.run(None, inputs)[0][0], np.float32)

    def _cutter(self) -> Cutter:
        name = digest(saved := (self._folder / TOKENIZER).read_bytes())
        return _cutters.get(name) or _cutters.setdefault(name, Cutter(saved))

    def _session(self) -> Any:
        from brain.knowledge.models.sessions import session

        return session(self._folder / NETWORK)


class Embedder(Encoder):
    def __init__(self, folder: Path, card: Card) -> None:
        super().__init__(folder, card)
        self._remembered = lru_cache(REMEMBERED)(lambda text: _unit(self._run(text)))

    def query(self, text: str) -> Vector:
        """Several columns may ask for one question's vector."""
        return self._remembered(self.card.query_prompt + text)

    def sentence(self, text: str) -> Vector:
        return self._remembered(self.card.passage_prompt + text)

    def passage(self, text: str) -> Vector:
        return _unit(self._run(self.card.passage_prompt + text))


class Reranker(Encoder):
    def score(self, question: str, text: str) -> float:
        """The log-odds that the text answers the question."""
        return float(self._run(question, text)[-1])


def _unit(vector: Vector) -> Vector:
    return vector / max(float(np.linalg.norm(vector)), 1e-9)
