"""Limits that hold for a scenario, and for what a game master makes of it."""

MOST_ANIMALS = 24
MOST_ROUNDS = 500
LONGEST_NAME = 60
