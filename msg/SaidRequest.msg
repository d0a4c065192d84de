# An action and the head words of its roles, as they were said.
string action
string object
string destination
string location  # Where the object is taken from, looked for or said to be
string tool
