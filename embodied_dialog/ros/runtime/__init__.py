"""What every node has: its main loop, parameters, health and action endpoints."""
