"""The ROS interfaces to a real robot: Nav2, the arm, the sensors and the safety guard."""
