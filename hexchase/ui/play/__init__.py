"""The frame that every chase is played in."""
