"""Puts what the robot has to say into words."""
