"""What each kind of command means: a function from a clause to its goals."""
