"""A robot in pyrobosim, as a Python body."""
