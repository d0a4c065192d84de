sensor_msgs/Image colour  # rgb8
sensor_msgs/Image depth   # 32FC1, in metres
float64 fx
float64 fy
float64 cx
float64 cy
geometry_msgs/Pose pose   # Of the optical frame, in the map frame

# Only for oracle perception: 16UC1, where 0 is the background and n is the nth label
sensor_msgs/Image[<=1] instances
Label[] labels

# How a real camera's image, whose stamp is in colour.header, became colour
float64 scale 1.0
uint8 turns  # Quarter turns to the left
