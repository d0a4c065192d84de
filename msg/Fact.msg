# Something that holds of an object, and why that is believed.
uint8 SEEN=0
uint8 TOLD=1
uint8 EFFECT=2
uint8 ASSUMED=3

string predicate
string value
uint8 source
builtin_interfaces/Time stamp
float64 confidence 1.0
