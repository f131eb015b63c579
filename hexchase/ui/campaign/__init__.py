"""The campaign in the window."""
