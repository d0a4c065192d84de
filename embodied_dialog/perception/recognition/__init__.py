"""Recognises the things that the robot has been shown, and judges states, from close-ups."""
