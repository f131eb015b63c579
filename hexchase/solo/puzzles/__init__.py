"""Puzzles: short hex chases with one proved answer."""
