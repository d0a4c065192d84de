# Another command that an utterance may be.
string program
float64 confidence
string understood_as
