"""A game in progress: rolling, history, undo and saves."""
