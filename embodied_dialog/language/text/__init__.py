"""Prepares the text: words, self-corrections, misheard words and abuse."""
