"""A year in the warren. docs/solo.md has its rules, and assets/campaign its numbers and words."""
