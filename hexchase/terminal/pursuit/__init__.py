"""The hex pursuit in the terminal."""
