"""Benchmarks that play whole missions in a simulator."""
