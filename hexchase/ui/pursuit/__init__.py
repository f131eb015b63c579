"""The hex pursuit in the window."""
