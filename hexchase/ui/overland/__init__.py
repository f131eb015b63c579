"""The overland chase in the window."""
