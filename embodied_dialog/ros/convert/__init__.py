"""`x_to_ros` and `x_from_ros` for each value. A malformed message raises `ValueError`."""
