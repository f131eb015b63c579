"""A natural-looking hex scenario from a seed. `ai.pursuit.fair_chase` then makes it fair."""

from hexchase.scenario.generator.chase import (
    CROWDS,
    HEIGHTS,
    USUAL_SIZE,
    WIDTHS,
    predators,
    random_chase,
    random_chase_data,
)

__all__ = [
    "CROWDS",
    "HEIGHTS",
    "USUAL_SIZE",
    "WIDTHS",
    "predators",
    "random_chase",
    "random_chase_data",
]
