"""Carries a plan out step by step, and recovers when a step fails."""
