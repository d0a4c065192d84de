"""Benchmarks of the map."""
