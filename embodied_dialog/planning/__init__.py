"""From goals to steps: binding, search, PDDL planning, execution and recovery."""
