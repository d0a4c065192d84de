# tf2_msgs has no wheel. The same fields give the same type hash, so RViz accepts this one.
# setup.py builds it only where ROS lacks the real package, which it would shadow.
cmake_minimum_required(VERSION 3.20)
project(tf2_msgs)
find_package(ament_cmake REQUIRED)
find_package(rosidl_default_generators REQUIRED)
find_package(geometry_msgs REQUIRED)
include(../repair_targets.cmake)
rosidl_generate_interfaces(${PROJECT_NAME} msg/TFMessage.msg DEPENDENCIES geometry_msgs)
ament_package()
