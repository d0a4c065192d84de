# irobot_create_msgs has no wheel. These have the fields of the real ones, and so their type hashes.
# setup.py builds it only where ROS lacks the real package, which it would shadow.
cmake_minimum_required(VERSION 3.20)
project(irobot_create_msgs)
find_package(ament_cmake REQUIRED)
find_package(rosidl_default_generators REQUIRED)
find_package(action_msgs REQUIRED)
find_package(std_msgs REQUIRED)
include(../repair_targets.cmake)
rosidl_generate_interfaces(${PROJECT_NAME} action/Dock.action action/Undock.action msg/DockStatus.msg
  DEPENDENCIES std_msgs)
ament_package()
