# Another command that an utterance may be.
Reference[] references
TaskGoal[] goals
float64 confidence
string understood_as
