"""The adapter that turns an Arena mission's briefing into a program of `anytime` goals."""
