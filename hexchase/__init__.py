"""A tactical pursuit game on a hex board, and three more chase systems."""
