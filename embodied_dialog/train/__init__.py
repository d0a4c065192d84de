"""Rebuilds the shipped models. Only this package needs torch."""
