"""Benchmarks of language understanding."""
