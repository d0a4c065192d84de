# The counts let a listener tell that nothing is still on its way on another topic.
bool busy                      # An order is running
bool asking                    # A question is open
uint32 heard                   # Utterances dealt with so far
uint32 said                    # Messages sent on robot_text so far
builtin_interfaces/Time stamp  # Of the latest observation that the dialog knows of
string run                     # Differs after a restart, when the counts begin again
string conversation            # Its id in the database
string question                # The open one, in the robot's words
Mention[] candidates           # What a question of which one is about
OrderState[] orders            # The queued ones, the running one and the last to end; oldest first
