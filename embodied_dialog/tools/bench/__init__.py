"""Benchmarks: they run the agent that users run, and decide nothing for it."""
