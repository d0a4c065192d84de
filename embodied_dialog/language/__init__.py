"""Text to dialog acts and goals, by a grammar whose vocabulary comes from the domain."""
