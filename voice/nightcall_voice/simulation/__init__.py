"""Synthetic players and a room for them, for the demo, tests and benchmarks."""
