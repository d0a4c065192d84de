# How one of the user's orders stands. Its program may take many tasks.
string id
string status        # queued, running, needs_input, done, failed or cancelled
string program
uint32 line          # Of the program, from one: where it is or where it stopped. Zero once done
string[] utterances  # Those that gave it, answered its questions, stopped it or resumed it
string task          # The id of its task for the planner, if its present step is one
