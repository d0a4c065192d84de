# Enough about an object to name it.
string category
string belief  # Empty for something not yet found
Trait[] traits
string room
string holder  # The category of what it is on or in
