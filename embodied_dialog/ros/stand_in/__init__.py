"""The stand-in robot's ROS interfaces: Nav2's actions, its sensors and its dock."""
