"""What the two chases on foot share: a road seen from the side, and cards of choices."""
