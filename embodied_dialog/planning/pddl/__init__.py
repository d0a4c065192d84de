"""Turns a goal into a PDDL problem, solves it, and improves or explains the result."""
