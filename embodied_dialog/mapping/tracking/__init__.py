"""Tracks each object from view to view, and forgets one that has gone."""
