"""The ROS 2 layer: the only code that imports rclpy and messages."""
