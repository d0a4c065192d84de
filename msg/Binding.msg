# The beliefs that a reference stands for.
int32 reference
string[] beliefs
