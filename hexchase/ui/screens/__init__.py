"""The screens round the game."""
