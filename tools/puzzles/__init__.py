"""Mining the shipped puzzles. `python -m tools.puzzles --help` says how."""
