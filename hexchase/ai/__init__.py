"""Bots, analysis and simulation, for every rule set."""
