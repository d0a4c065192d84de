# What was understood of an utterance.
string text
string act  # directive, briefing, answer, stop, ...
string program  # Of a directive or a briefing: see docs/programs.md
Reference[] references  # Of any other act
string[] unread  # The words that were not understood. With any, the program is only offered
float64 confidence 1.0
string understood_as  # The command in plain words, when it was not taken word for word
RunnerUp[] runners_up
Objection[] objections
bool corrects  # An answer that takes back part of the last command
string name  # The words for what is taught, forgotten or asked about
bool urgent  # The order replaces the running one, and does not wait its turn
string[] lessons  # The ids of the taught names and routines that it uses
