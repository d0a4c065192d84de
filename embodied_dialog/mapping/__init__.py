"""Beliefs about the world, built from detections and statements."""
