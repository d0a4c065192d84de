# The name that a simulator gives an object, and the states that show.
string name
Trait[] traits
