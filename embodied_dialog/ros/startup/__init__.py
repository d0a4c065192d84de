"""Starts and restarts the nodes, for `up` and for the launch files."""
