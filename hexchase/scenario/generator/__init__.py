"""A natural-looking hex scenario from a seed. `ai.pursuit.fair_chase` then makes it fair."""

from hexchase.scenario.generator.chase import (
    CHANCES,
    CROWDS,
    HEIGHTS,
    USUAL_SIZE,
    WIDTHS,
    Recipe,
    predators,
    random_chase,
    random_chase_data,
)

__all__ = [
    "CHANCES",
    "CROWDS",
    "HEIGHTS",
    "USUAL_SIZE",
    "WIDTHS",
    "Recipe",
    "predators",
    "random_chase",
    "random_chase_data",
]
