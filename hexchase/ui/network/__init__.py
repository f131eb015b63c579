"""Hosting and joining in the window."""
