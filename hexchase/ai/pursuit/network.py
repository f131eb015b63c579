"""The small networks that turn a duel's features into the fugitive's log-odds.

`python -m tools.fit_evaluator` makes their weights, with the exact solver as their teacher.
"""

import json
from collections.abc import Sequence
from functools import cache
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from hexchase.core.files import shipped

WEIGHTS = "evaluator.json"


class Network:
    """Rectified layers. The last row of each layer's weights is its bias."""

    def __init__(self, layers: Sequence[Sequence[Sequence[float]]]) -> None:
        self.layers = [(weights[:-1], weights[-1]) for weights in map(np.array, layers)]

    def __call__(self, values: NDArray[np.float64]) -> NDArray[np.float64]:
        """For many duels at once, a row for each."""
        for weights, bias in self.layers[:-1]:
            values = np.maximum(values @ weights + bias, 0.0)
        weights, bias = self.layers[-1]
        odds: NDArray[np.float64] = (values @ weights + bias)[:, 0]
        return odds


@cache
def network(name: Literal["plain", "tabled"]) -> Network:
    return Network(json.loads((shipped("assets") / WEIGHTS).read_bytes())[name])
