"""The Gap chase: a few abstract rounds on a track from Together to Lost."""
