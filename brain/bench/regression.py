"""Fitting linear models by maximum likelihood, each drawn towards a prior so that a few cases cannot carry it far."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import expit

Array = NDArray[Any]
Loss = Callable[[Array], tuple[float, Array]]  # from each row's log-odds, to the loss and its slope by each


def logistic(truth: Array, importance: Array | float = 1.0, offset: Array | float = 0.0) -> Loss:
    """Each row is right or wrong on its own. `offset` is the part of its log-odds that is held still."""

    def loss(odds: Array) -> tuple[float, Array]:
        odds = odds + offset
        return float(np.sum(importance * (np.logaddexp(0, odds) - truth * odds))), importance * (expit(odds) - truth)

    return loss


def conditional_logit(contests: Sequence[Sequence[bool] | Array]) -> Loss:
    """The rows of a contest compete, and the one chosen should be among those that are marked right."""
    truth, sizes = np.concatenate(contests), [len(rows) for rows in contests]
    contest, firsts = np.repeat(np.arange(len(sizes)), sizes), np.cumsum([0, *sizes[:-1]])

    def loss(odds: Array) -> tuple[float, Array]:
        raised = np.exp(odds - np.maximum.reduceat(odds, firsts)[contest]) + 1e-200
        total, won = np.bincount(contest, raised), np.bincount(contest, raised * truth)
        return float(np.sum(np.log(total / won))), raised / total[contest] - raised * truth / won[contest]

    return loss


def fitted(table: Any, loss: Loss, pull: float, prior: Array | None = None, signs: Sequence[int] = ()) -> Array:
    """A weight for each column of the table, which may be sparse. A sign of 1 or -1 keeps one to that side of 0."""
    start = np.zeros(table.shape[1]) if prior is None else prior

    def drawn(weights: Array) -> tuple[float, Array]:
        value, slope = loss(table @ weights)
        return value + pull * float(np.sum((weights - start) ** 2)) / 2, table.T @ slope + pull * (weights - start)

    bounds = [(0 if sign > 0 else None, 0 if sign < 0 else None) for sign in signs] or None
    return np.asarray(minimize(drawn, start, jac=True, method="L-BFGS-B", bounds=bounds).x)
