# A trait wanted of a reference.
int32 subject
Trait trait
int32 other -1  # The reference that gives the trait its value, or -1
int32 option    # Conditions of one option hold together; any one option meets the goal
