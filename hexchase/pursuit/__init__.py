"""The hex pursuit."""
