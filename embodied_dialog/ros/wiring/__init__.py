"""Joins one concern of a node, such as the map or the database, to ROS."""
