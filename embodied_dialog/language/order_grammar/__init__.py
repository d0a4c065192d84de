"""Reads orders with people, conditions, loops and reports: a grammar for what joins clauses."""
