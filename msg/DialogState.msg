# The counts let a listener tell that nothing is still on its way on another topic.
bool busy                      # A task is running
bool asking                    # A question is open
uint32 heard                   # Utterances dealt with so far
uint32 said                    # Messages sent on robot_text so far
builtin_interfaces/Time stamp  # Of the latest observation that the dialog knows of
