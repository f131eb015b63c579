"""The hex board on screen: where things are, and how terrain and tokens are painted."""
