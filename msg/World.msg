# One state of the map.
uint64 revision
Moment moment  # Of the latest observation absorbed
Belief[] beliefs

# The places surveyed so far, and when each last was
string[] surveyed
builtin_interfaces/Time[] surveyed_at
