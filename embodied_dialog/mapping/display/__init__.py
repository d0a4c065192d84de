"""The map as shapes, for RViz and the console."""
