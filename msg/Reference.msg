# What selects an object. What is wanted of it goes in a goal's conditions.
uint8 THE=0
uint8 ANY=1
uint8 COUNT=2
uint8 ALL=3

string category  # Empty for anything
Trait[] traits
string room
Relation[] relations
uint8 quantifier
int64 count 1
bool made     # Only something that an action makes will do
bool pronoun  # Left for the dialog to resolve, and never part of a task
