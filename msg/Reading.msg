# What was understood of an utterance.
string text
string act  # directive, briefing, answer, stop, ...
Reference[] references
TaskGoal[] goals
string[] unread  # The clauses that were not understood
float64 confidence 1.0
