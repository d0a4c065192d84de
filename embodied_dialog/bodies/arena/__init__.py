"""Alexa Arena, or the stand-in, over its TCP protocol."""
