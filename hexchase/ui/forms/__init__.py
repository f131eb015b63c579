"""Setting up a sprint, a Gap chase or an overland chase, in forms built from their models."""
