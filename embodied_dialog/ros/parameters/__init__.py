"""Reads and checks a parameter file before any node starts."""
