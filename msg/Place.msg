# Somewhere that the body can be sent.
string id
string room
geometry_msgs/Point[<=1] position  # In the map frame
float64 cost 1.0                   # Of going there, in steps
