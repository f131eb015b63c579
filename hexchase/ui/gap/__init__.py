"""The Gap chase in the window."""
