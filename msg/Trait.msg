# One thing about an object: broken, not open, colour red, filled with milk.
string predicate
string value
bool holds true
