"""The judges' networks. A missing word means more in a retelling than in chat, and no one weight can say that."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Self

import numpy as np

from brain.columns.fact.sheet import Array

NETWORKS = Path(__file__).with_name("networks.json")


@dataclass(frozen=True)
class Network:
    """One hidden layer of rectifiers, from a choice's measures to the log-odds that it is right."""

    measures: list[str]
    hidden: Array  # a row for each measure, of which `bias` is one
    output: Array

    def odds(self, measures: Mapping[str, float]) -> float:
        return float(np.maximum(np.array([measures[name] for name in self.measures]) @ self.hidden, 0) @ self.output)

    @classmethod
    def of(cls, rows: Mapping[str, list[float]]) -> Self:
        measures = [name for name in rows if name != "output"]
        return cls(measures, np.array([rows[name] for name in measures]), np.array(rows["output"]))

    def rows(self) -> dict[str, list[float]]:
        return dict(zip([*self.measures, "output"], np.vstack([self.hidden, self.output]).tolist(), strict=True))


@cache
def bundled_networks() -> dict[str, Network]:
    """By mode."""
    return {mode: Network.of(rows) for mode, rows in json.loads(NETWORKS.read_bytes()).items()}
