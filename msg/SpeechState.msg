bool listening     # To a microphone of its own
bool hearing       # Somebody is talking
bool transcribing
bool speaking
bool loudspeaker   # It has one, so that nothing else need play robot_audio
uint32 missed      # Utterances so far that had no words, or were dropped
string problem     # What does not work, and what to do about it
