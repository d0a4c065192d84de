"""Looks for objects that the map does not hold yet."""
