# What turns one state of the map into the next.
string run        # Differs each time that the map's node starts
uint64 base       # The revision that this applies to. Zero stands for an empty map
World world       # With only the beliefs that are new or have changed
string[] removed  # The ids of the beliefs that have gone
