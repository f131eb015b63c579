"""Quick tables of a duel, which tell the search how a position is likely to end."""
