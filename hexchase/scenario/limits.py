"""The most that a scenario may hold."""

from hexchase.core import limits

LARGEST_FILE = 1024 * 1024
LARGEST_SIDE = 200
MOST_ANIMALS = limits.MOST_ANIMALS
MOST_FOOD = 50
MOST_ROUNDS = limits.MOST_ROUNDS
MOST_KEYS = 200
LONGEST_NAME = limits.LONGEST_NAME
LONGEST_PROSE = 2000
