"""Immutable values, belief queries, the domain and the protocols that the parts share."""
