# Conditions to bring about, or else a verb to do once.
Condition[] conditions
int32 instrument -1  # A reference, or -1
string verb
int32 target -1      # A reference, or -1
string room
float64 amount       # Metres or radians
bool anytime         # Counts when met in passing, and its failure stops no other goal
