"""The game in a terminal, for all four systems."""
