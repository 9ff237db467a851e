"""Measurements of accuracy, speed and endurance. docs/benchmarks.md says how to run them."""
