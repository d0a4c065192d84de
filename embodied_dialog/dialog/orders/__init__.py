"""Checks, completes, queues and runs the user's orders."""
