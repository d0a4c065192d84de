"""Benchmarks of the planners."""
