"""Reads an order in any words: the model writes its outline, which is linked to a program."""
