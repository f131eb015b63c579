"""The small fitted networks that turn a duel's features into the fugitive's log-odds.

`python -m tools.fit_evaluator` makes their weights, from self-play on generated boards.
"""

import json
from collections.abc import Sequence
from functools import cache
from typing import Literal

import numpy as np

from hexchase.core.files import shipped

WEIGHTS = "evaluator.json"


class Network:
    """One rectified hidden layer. Its last input is always 1, which serves as the bias."""

    def __init__(self, hidden: Sequence[Sequence[float]], output: Sequence[float]) -> None:
        self.hidden = np.array(hidden)
        self.output = np.array(output)

    def __call__(self, features: list[float]) -> float:
        inputs = np.fromiter([*features, 1.0], float, len(features) + 1)
        return float(self.output.dot(np.maximum(self.hidden.dot(inputs), 0.0)))


@cache
def network(name: Literal["plain", "tabled"]) -> Network:
    return Network(**json.loads((shipped("assets") / WEIGHTS).read_bytes())[name])
