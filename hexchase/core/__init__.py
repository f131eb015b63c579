"""The game interface that every rule set stands behind."""
