"""Rebuilds the shipped models and the counts of likely places, and trains the T5 planner."""
