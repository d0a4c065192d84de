"""Utterances that are no orders: questions, teaching, small talk and the tour."""
