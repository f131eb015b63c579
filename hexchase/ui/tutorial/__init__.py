"""Short playable lessons."""
