"""Random chase: a natural-looking, roughly fair hex scenario from a seed."""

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
