"""The sprint in the window."""
