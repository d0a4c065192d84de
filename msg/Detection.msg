string category
Sighting sighting
Trait[] traits
string[] judged               # The predicates that could be told by looking
geometry_msgs/Point[<=2] box  # Its low and high corners in the map frame, if known
int32 support -1              # The index of the detection that it is on or in, or -1
float64 score 1.0
float32[] appearance          # Of a person: colour histograms of their top and legs, if known
