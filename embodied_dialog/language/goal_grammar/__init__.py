"""The grammar for commands that become the planner's goals."""
