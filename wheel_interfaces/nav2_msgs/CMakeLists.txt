# nav2_msgs has no wheel. These actions have the fields of Jazzy's, and so their type hashes.
# setup.py builds it only where ROS lacks the real package, which it would shadow.
cmake_minimum_required(VERSION 3.20)
project(nav2_msgs)
find_package(ament_cmake REQUIRED)
find_package(rosidl_default_generators REQUIRED)
find_package(action_msgs REQUIRED)
find_package(builtin_interfaces REQUIRED)
find_package(geometry_msgs REQUIRED)
include(../repair_targets.cmake)
rosidl_generate_interfaces(${PROJECT_NAME}
  action/BackUp.action action/DriveOnHeading.action action/NavigateToPose.action action/Spin.action
  action/DockRobot.action action/UndockRobot.action
  DEPENDENCIES builtin_interfaces geometry_msgs)
ament_package()
