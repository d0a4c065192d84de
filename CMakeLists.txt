cmake_minimum_required(VERSION 3.20)
project(embodied_dialog)
find_package(ament_cmake REQUIRED)
find_package(rosidl_default_generators REQUIRED)
find_package(action_msgs REQUIRED)
find_package(builtin_interfaces REQUIRED)
find_package(geometry_msgs REQUIRED)
find_package(sensor_msgs REQUIRED)
include(wheel_interfaces/repair_targets.cmake)

file(GLOB interfaces RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS
  msg/*.msg srv/*.srv action/*.action)
rosidl_generate_interfaces(${PROJECT_NAME} ${interfaces}
  DEPENDENCIES builtin_interfaces geometry_msgs sensor_msgs)

# CMake refuses to export a path inside the source tree, where ./run's environment keeps NumPy.
set(bindings ${PROJECT_NAME}__rosidl_generator_py)
get_target_property(dirs ${bindings} INTERFACE_INCLUDE_DIRECTORIES)
if(dirs)
  list(TRANSFORM dirs REPLACE "^(/.*)$" "$<BUILD_INTERFACE:\\1>")
  set_target_properties(${bindings} PROPERTIES INTERFACE_INCLUDE_DIRECTORIES "${dirs}")
endif()

# rosidl has already called ament_python_install_package() for this name and a second call
# is an error, so copy the hand-written modules over its (empty) __init__.py instead.
install(DIRECTORY ${PROJECT_NAME}/ DESTINATION "${PYTHON_INSTALL_DIR}/${PROJECT_NAME}"
  PATTERN __pycache__ EXCLUDE)
# Skills and bodies are found by entry point. pip writes the shipped ones down from pyproject.toml.
install(FILES resource/entry_points.txt DESTINATION
  "${PYTHON_INSTALL_DIR}/${PROJECT_NAME}-${${PROJECT_NAME}_VERSION}-py${Python3_VERSION_MAJOR}.${Python3_VERSION_MINOR}.egg-info")
install(DIRECTORY launch config resource DESTINATION share/${PROJECT_NAME}
  PATTERN __pycache__ EXCLUDE PATTERN *.in EXCLUDE)

# `ros2 run` and launch_ros look for executables in lib/<package>/. Those of a workspace take
# their libraries from the environment that ./run makes in the checkout.
set(CHECKOUT "${CMAKE_CURRENT_SOURCE_DIR}" CACHE STRING "Where ./run keeps its environment")
function(install_program name module)
  # Executable already, because --symlink-install links to this copy.
  configure_file(resource/program.sh.in programs/${name} @ONLY FILE_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
  install(PROGRAMS ${CMAKE_CURRENT_BINARY_DIR}/programs/${name} DESTINATION lib/${PROJECT_NAME})
endfunction()
install_program(embodied-dialog ${PROJECT_NAME})
install_program(preflight ${PROJECT_NAME}.ros.preflight)
file(GLOB nodes CONFIGURE_DEPENDS ${PROJECT_NAME}/ros/nodes/[a-z]*.py)
foreach(file ${nodes})
  get_filename_component(node ${file} NAME_WE)
  install_program(${node} ${PROJECT_NAME}.ros.nodes.${node})
endforeach()

if(BUILD_TESTING)
  find_package(launch_testing_ament_cmake QUIET)
  if(launch_testing_ament_cmake_FOUND)
    add_launch_test(test/launch/arena_launch.py TIMEOUT 600)
  endif()
endif()

ament_export_dependencies(rosidl_default_runtime)
ament_package()
